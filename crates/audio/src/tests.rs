mod music;
mod scores;

use skiffwick_assets::sound_bank::SOUND_BANK;
use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::maze::Cell;

use super::limiter::CEILING;
use super::*;

const RATE: usize = 24_000;

fn mixer() -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.apply(SoundCommand::Volumes { music: 100, effects: 100 });
    mixer
}

/// The left channel.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    mixer.fill(&mut samples);
    samples.into_iter().step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The strongest pitch, in MIDI's numbers, to the nearest quarter of a semitone.
fn pitch(samples: &[f32]) -> f32 {
    let strength = |pitch: f32| {
        let step = std::f32::consts::TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f32;
        let waves =
            samples.iter().enumerate().map(|(n, sample)| (sample, (step * n as f32).sin_cos()));
        let (sine, cosine) =
            waves.fold((0.0, 0.0), |sum, (it, wave)| (sum.0 + it * wave.0, sum.1 + it * wave.1));
        (f32::hypot(sine, cosine) * 1000.0) as u32
    };
    (70 * 4..100 * 4)
        .map(|quarters| quarters as f32 / 4.0)
        .max_by_key(|&pitch| strength(pitch))
        .unwrap()
}

fn district(lit_percent: u8, is_chased: bool) -> SoundCommand {
    SoundCommand::Music(Music::District {
        ward: Ward::Chandlers,
        lit_percent,
        tension: if is_chased { Tension::Chase } else { Tension::Calm },
    })
}

fn set_piece(phase: u8, tension: Tension) -> SoundCommand {
    SoundCommand::Music(Music::SetPiece { ward: Ward::Chandlers, phase, tension })
}

#[test]
fn lanterns_run_up_a_pentatonic_scale_that_climbs_with_the_streak() {
    let run = |streak| {
        let mut mixer = mixer();
        [(); 6].map(|()| {
            mixer.apply(SoundCommand::Event(
                Cue::of(Event::LanternLit { cell: Cell::default(), streak }).unwrap(),
            ));
            pitch(&listen(&mut mixer, 0.6)[..1000])
        })
    };
    assert_eq!(run(1), [74.0, 76.0, 78.0, 81.0, 83.0, 86.0]);
    assert_eq!(run(3), [78.0, 81.0, 83.0, 86.0, 88.0, 90.0]);
}

#[test]
fn every_effect_starts_at_once_and_ends_in_true_silence() {
    for name in SOUND_BANK.effects.keys() {
        let mut mixer = mixer();
        EffectName(name).play(0, 0, &mut mixer.effects);
        assert!(peak(&listen(&mut mixer, 0.02)) > 0.003, "{name} is not heard within 20 ms");
        let has_ended = (0..12).any(|_| !listen(&mut mixer, 1.0).is_empty() && mixer.is_silent());
        assert!(has_ended, "{name} never ends");
        assert_eq!(peak(&listen(&mut mixer, 0.1)[BLOCK..]), 0.0);
    }
}

#[test]
fn every_effect_that_the_cues_name_has_a_score() {
    let named: Vec<&str> = include_str!("cue.rs").split('"').skip(1).step_by(2).collect();
    assert!(named.len() > 30);
    for name in named {
        assert!(SOUND_BANK.effects.contains_key(name), "{name} has no score");
    }
}

#[test]
fn warnings_are_not_drowned_by_the_music() {
    let loudest_window = |heard: Vec<f32>| heard.chunks(RATE / 10).map(energy).fold(0.0, f32::max);
    let mut music_only = mixer();
    music_only.apply(SoundCommand::Volumes { music: 70, effects: 0 });
    music_only.apply(district(100, false));
    let music = energy(&listen(&mut music_only, 4.0)[2 * RATE..]) / 20.0;
    for event in [Event::PikeCoiled, Event::EelTookWake, Event::HeronSwooped, Event::HunterRoused] {
        let mut mixer = mixer();
        mixer.apply(SoundCommand::Volumes { music: 0, effects: 80 });
        mixer.apply(SoundCommand::Event(Cue::of(event).unwrap()));
        let warning = loudest_window(listen(&mut mixer, 0.5));
        assert!(warning > music / 2.0, "{event:?}: {warning} against {music}");
    }
}

#[test]
fn the_music_gains_voices_with_the_light_and_a_drum_in_a_chase() {
    let loudness = [district(0, false), district(50, false), district(50, true)].map(|command| {
        let mut mixer = mixer();
        mixer.apply(command);
        energy(&listen(&mut mixer, 5.0)[2 * RATE..])
    });
    assert!(loudness[1] > loudness[0] * 1.2 && loudness[2] > loudness[1] * 1.1, "{loudness:?}");
}

#[test]
fn many_sounds_at_once_are_limited_and_never_clip() {
    let mut mixer = mixer();
    for _ in 0..20 {
        EffectName("bell-rung").play(0, 0, &mut mixer.effects);
    }
    let heard = listen(&mut mixer, 0.3);
    assert!((CEILING - 0.01..CEILING + 0.001).contains(&peak(&heard)), "{}", peak(&heard));
    let is_flat_top = |run: &[f32]| run.iter().all(|sample| sample.abs() > CEILING - 0.001);
    assert!(!heard.windows(3).any(is_flat_top));
}

#[test]
fn muting_or_pausing_lets_the_device_sleep() {
    for quieten in
        [SoundCommand::Volumes { music: 0, effects: 0 }, SoundCommand::Music(Music::Silence)]
    {
        let mut mixer = mixer();
        mixer.apply(district(100, false));
        listen(&mut mixer, 3.0);
        assert!(!mixer.is_silent());
        mixer.apply(quieten);
        listen(&mut mixer, 2.5);
        assert!(mixer.is_silent());
    }
}

/// What is heard after a district has played for a while and these commands have followed it.
fn heard_after(commands: &[SoundCommand]) -> Vec<f32> {
    let mut mixer = mixer();
    mixer.apply(district(30, false));
    listen(&mut mixer, 2.5);
    for &command in commands {
        mixer.apply(command);
        listen(&mut mixer, 2.4);
    }
    listen(&mut mixer, 1.0)
}

fn are_alike(one: &[f32], other: &[f32]) -> bool {
    one.iter().zip(other).all(|(one, other)| (one - other).abs() < 0.01)
}

#[test]
fn a_pause_keeps_the_place_even_through_the_settings_and_a_new_district_does_not() {
    let [pause, menu] = [Music::Silence, Music::Title].map(SoundCommand::Music);
    let (go_on, start) = (district(30, false), district(0, false));
    let resumed = heard_after(&[pause, go_on]);
    assert!(are_alike(&resumed, &heard_after(&[pause, pause, go_on])));
    assert!(are_alike(&resumed, &heard_after(&[pause, menu, pause, go_on])));
    assert!(!are_alike(&resumed, &heard_after(&[pause, menu, go_on])));
    assert!(are_alike(&heard_after(&[pause, start]), &heard_after(&[menu, pause, menu, start])));
}

#[test]
fn any_value_in_an_event_is_safe() {
    let (mut mixer, cell) = (mixer(), Cell::default());
    for streak in [0, u8::MAX] {
        mixer.apply(SoundCommand::Volumes { music: u8::MAX, effects: u8::MAX });
        mixer.apply(district(streak, true));
        mixer.apply(set_piece(streak, Tension::Calm));
        mixer.apply(SoundCommand::Event(Cue::of(Event::LanternLit { cell, streak }).unwrap()));
        assert!(listen(&mut mixer, 0.1).iter().all(|sample| sample.abs() <= CEILING));
    }
}

#[test]
fn commands_survive_serialisation_and_damaged_ones_are_refused() {
    let cue = |name| {
        SoundCommand::Event(Cue {
            effect: EffectName(name),
            pitch: cue::Pitch::NextInScale(u8::MAX),
        })
    };
    let music =
        Ward::ALL.map(|ward| Music::District { ward, lit_percent: 100, tension: Tension::GateRun });
    let others = [
        SoundCommand::Menu(MenuSound::Stamp),
        SoundCommand::Volumes { music: 1, effects: 2 },
        set_piece(2, Tension::Chase),
    ];
    let effects = SOUND_BANK.effects.keys().copied().map(cue);
    for command in effects.chain(music.map(SoundCommand::Music)).chain(others) {
        let bytes = command.to_bytes();
        assert!(bytes.len() <= SoundCommand::MAX_BYTES);
        assert_eq!(SoundCommand::from_bytes(&bytes), Some(command));
        assert!(SoundCommand::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    }
    assert!(SoundCommand::from_bytes(&cue("no-such-effect").to_bytes()).is_none());
}
