//! What can be checked in the written music, without playing it.

use std::collections::{BTreeMap, BTreeSet};

use skiffwick_assets::sound_bank::{Phrase, Pitch, SOUND_BANK, Score, Tone, Tune};
use skiffwick_core::district::Ward;

use crate::score::{Moment, bar_length, length};
use crate::sequencer::{eighth_seconds, tune_name};
use crate::{Music, Tension};

fn tune_of(music: Music) -> (&'static Tune, &'static Score) {
    let tune = &SOUND_BANK.tunes[tune_name(music).unwrap()];
    (tune, &SOUND_BANK.scores[tune.score.as_str()])
}

fn ward_tune(ward: Ward) -> (&'static Tune, &'static Score) {
    tune_of(Music::District { ward, lit_percent: 0, tension: Tension::Calm })
}

fn set_piece_tune(ward: Ward) -> (&'static Tune, &'static Score) {
    tune_of(Music::SetPiece { ward, phase: 0, tension: Tension::Calm })
}

/// The highest pitch that these parts begin on an eighth.
fn pitch_at(score: &Score, parts: &[&str], eighth: u32) -> Option<i32> {
    let notes =
        parts.iter().flat_map(|part| Moment::at(score, eighth).notes(part, Pitch::default()));
    notes.map(|(pitch, _)| pitch).max()
}

#[test]
fn wards_last_90_seconds_and_set_pieces_45_even_in_their_last_phase() {
    for ward in Ward::ALL {
        for ((tune, score), phase, least) in
            [(ward_tune(ward), 0, 90.0), (set_piece_tune(ward), 2, 45.0)]
        {
            let seconds = length(score) as f32 * eighth_seconds(tune, phase, Tension::Calm);
            assert!(seconds >= least, "{} lasts {seconds} s", tune.score);
        }
    }
}

#[test]
fn no_two_tunes_share_a_melodic_phrase_in_any_key() {
    const NOTES: usize = 9;
    let tunes = Ward::ALL.into_iter().flat_map(|ward| [ward_tune(ward), set_piece_tune(ward)]);
    let mut owners = BTreeMap::new();
    for (owner, (tune, score)) in tunes.chain([tune_of(Music::Title)]).enumerate() {
        let melody: Vec<i32> = (0..length(score))
            .filter_map(|eighth| pitch_at(score, &["melody", "answer", "song"], eighth))
            .collect();
        assert!(melody.len() > NOTES, "{} has no melody", tune.score);
        for phrase in melody.windows(NOTES) {
            let shape: Vec<i32> = phrase.iter().map(|pitch| pitch - phrase[0]).collect();
            assert_eq!(*owners.entry(shape).or_insert(owner), owner, "{}: {phrase:?}", tune.score);
        }
    }
}

#[test]
fn every_bar_fits_its_metre_and_every_part_its_section() {
    for (name, score) in &SOUND_BANK.scores {
        assert_eq!(
            BTreeSet::from_iter(score.form.split(' ')).len(),
            score.sections.len(),
            "{name}"
        );
        for section in score.sections.values() {
            let fits = |bar: &Vec<_>| [1, score.beats.len()].contains(&bar.len());
            assert!(section.chords.iter().all(fits), "{name}");
            for (part, phrase) in section.parts.iter().chain(&score.parts) {
                assert_eq!(phrase.length, phrase.bars * bar_length(score), "{name}, {part}");
                assert_eq!(section.chords.len() as u32 % phrase.bars, 0, "{name}, {part}");
            }
        }
    }
}

#[test]
fn every_layer_sounds_and_keeps_to_the_scale_that_effects_are_transposed_to() {
    /// Each note of D major, in semitones above C.
    const SCALE: [i32; 7] = [2, 4, 6, 7, 9, 11, 1];
    const UNPITCHED: [&str; 4] = ["drum", "wood", "shaker", "surf"];
    for (name, tune) in &SOUND_BANK.tunes {
        let score = &SOUND_BANK.scores[tune.score.as_str()];
        for layer in &tune.layers {
            let in_d_major: BTreeSet<i32> = (0..length(score))
                .flat_map(|eighth| Moment::at(score, eighth).notes(&layer.part, layer.floor))
                .map(|(pitch, _)| (pitch + layer.shift - score.key) % 12)
                .collect();
            let is_in_scale = in_d_major.iter().all(|pitch| SCALE.contains(pitch));
            assert!(!in_d_major.is_empty(), "{name} has no {}", layer.part);
            assert!(is_in_scale || UNPITCHED.contains(&&*layer.on), "{name}, {}", layer.part);
        }
    }
}

#[test]
fn no_melody_moves_in_fifths_or_octaves_with_its_bass() {
    for (name, score) in &SOUND_BANK.scores {
        for melody in ["melody", "answer", "song", "song-running", "song-in-harmony"] {
            let (mut before, mut ends, mut bass) = ((0, 0), None, 0);
            for eighth in 0..length(score) {
                let low = pitch_at(score, &["bass"], eighth).unwrap_or(bass);
                before.1 = std::mem::replace(&mut bass, low);
                let note = Moment::at(score, eighth).notes(melody, Pitch::default()).max();
                let Some((high, eighths)) = note else { continue };
                let (was, is) = ((before.0 - before.1) % 12, (high - low) % 12);
                let go_the_same_way = (high - before.0) * (low - before.1) > 0;
                let is_parallel = go_the_same_way && was == is && matches!(is, 0 | 7);
                let bar = eighth / bar_length(score) + 1;
                assert!(!(is_parallel && ends == Some(eighth)), "{name}, {melody}, bar {bar}");
                (before.0, ends) = (high, Some(eighth + eighths));
            }
        }
    }
}

#[test]
fn effects_name_their_notes_since_they_have_no_chords() {
    for (name, layers) in &SOUND_BANK.effects {
        let mut notes = layers.iter().flat_map(|layer| &layer.notes.notes);
        assert!(notes.all(|note| matches!(note.tone, Tone::Fixed(_))), "{name}");
    }
}

#[test]
fn figures_follow_the_chords() {
    let score = &SOUND_BANK.scores["chandlers"];
    let strum = |eighth| Vec::from_iter(Moment::at(score, eighth).notes("strum", Pitch(57)));
    assert_eq!(strum(2), [(57, 1), (60, 1), (65, 1)], "F major, from A3");
    assert_eq!(strum(8), [(57, 1), (60, 1), (64, 1)], "A minor");
}

#[test]
fn wrong_notation_is_refused() {
    for text in ["H4", "A", "0", "Abb4", "A4:x", "A4 A4 | A4", "é4"] {
        assert!(Phrase::try_from(text.to_owned()).is_err(), "{text}");
    }
}
