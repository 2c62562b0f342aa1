//! The tunes as the mixer plays them.

use super::*;
use crate::sequencer::{eighth_seconds, tune_name};

/// Low, to be quick. Every note of the tunes still fits.
const LOW_RATE: usize = 4000;

fn playing(music: Music) -> Mixer {
    let mut mixer = Mixer::new(LOW_RATE as u32);
    mixer.apply(SoundCommand::Volumes { music: 100, effects: 100 });
    mixer.apply(SoundCommand::Music(music));
    mixer
}

fn loudness(music: Music) -> f32 {
    let mut samples = vec![0.0; 2 * 8 * LOW_RATE];
    playing(music).fill(&mut samples);
    energy(&samples[2 * 2 * LOW_RATE..])
}

#[test]
fn every_tune_plays_through_with_no_gap_no_lost_note_and_no_limiting() {
    let tension = Tension::GateRun;
    let fullest = Ward::ALL.into_iter().flat_map(|ward| {
        [
            Music::District { ward, lit_percent: 100, tension },
            Music::SetPiece { ward, phase: 2, tension },
        ]
    });
    for music in fullest.chain([Music::Title, Music::Crossing, Music::Interlude, Music::Festival]) {
        let tune = &SOUND_BANK.tunes[tune_name(music).unwrap()];
        let eighths = tune.lead_in + score::length(&SOUND_BANK.scores[tune.score.as_str()]);
        let (mut mixer, mut window) = (playing(music), [0.0; 2 * LOW_RATE / 10]);
        for tenth in 0..(10.0 * eighths as f32 * eighth_seconds(tune, 0, tension)) as u32 {
            mixer.fill(&mut window);
            let loudest = peak(&window);
            assert!((0.005..CEILING * 0.99).contains(&loudest), "{music:?}, {tenth}: {loudest}");
            assert!(!mixer.music.is_full(), "{music:?} needs too many voices");
        }
    }
}

#[test]
fn every_ward_grows_with_the_light_and_every_set_piece_with_its_phases() {
    let tension = Tension::Calm;
    for ward in Ward::ALL {
        let lit = [0, 20, 100].map(|lit_percent| Music::District { ward, lit_percent, tension });
        let phases = [0, 1, 2].map(|phase| Music::SetPiece { ward, phase, tension });
        for steps in [lit, phases] {
            let heard = steps.map(loudness);
            assert!(heard.is_sorted_by(|less, more| less * 1.02 < *more), "{steps:?}: {heard:?}");
        }
    }
}

#[test]
fn a_set_piece_keeps_its_place_through_phases_tensions_and_a_pause() {
    let mut mixer = mixer();
    mixer.apply(set_piece(0, Tension::Calm));
    listen(&mut mixer, 2.5);
    let place = mixer.sequencer.place();
    assert!(place > Some(0));
    mixer.apply(set_piece(1, Tension::Chase));
    mixer.apply(SoundCommand::Music(Music::Silence));
    mixer.apply(set_piece(2, Tension::GateRun));
    assert_eq!(mixer.sequencer.place(), place);
}

#[test]
fn a_new_district_takes_up_the_next_section_and_a_snuffed_lantern_changes_nothing() {
    let mut mixer = mixer();
    mixer.apply(district(1, false));
    listen(&mut mixer, 2.5);
    let place = mixer.sequencer.place();
    mixer.apply(district(0, false));
    assert_eq!(mixer.sequencer.place(), place);
    for command in [district(80, false), SoundCommand::Music(Music::Title), district(0, false)] {
        mixer.apply(command);
    }
    assert_eq!(mixer.sequencer.place(), Some(8 * 6));
}

#[test]
fn lanterns_take_the_key_of_the_tune() {
    let mut mixer = mixer();
    mixer.apply(SoundCommand::Volumes { music: 0, effects: 100 });
    mixer.apply(district(0, false));
    mixer.apply(SoundCommand::Event(
        Cue::of(Event::LanternLit { cell: Cell::default(), streak: 1 }).unwrap(),
    ));
    assert_eq!(pitch(&listen(&mut mixer, 0.1)[..1000]), 77.0, "F, where the title has D");
}
