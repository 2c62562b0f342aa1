//! Finds a moment in a score, and the notes that begin at it.

use skiffwick_assets::sound_bank::{Chord, Pitch, Score, Section, Tone};

/// One eighth of a score.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    score: &'a Score,
    section: &'a Section,
    /// Counted from the start of the section.
    eighth: u32,
    chord: Chord,
    pub is_on_a_beat: bool,
}

impl<'a> Moment<'a> {
    /// `eighth` counts from the start of the score, which loops.
    pub fn at(score: &'a Score, eighth: u32) -> Self {
        let lengths = sections(score).map(|section| (section, section_length(score, section)));
        let (section, eighth) = locate(lengths, eighth % length(score));
        let bar = bar_length(score);
        let (beat, into_beat) = locate(score.beats.iter().copied().enumerate(), eighth % bar);
        let chords = &section.chords[(eighth / bar) as usize];
        let chord = chords[beat.min(chords.len() - 1)];
        Self { score, section, eighth, chord, is_on_a_beat: into_beat == 0 }
    }

    /// The pitch of each note of `part` that begins now, and its length in eighths.
    pub fn notes(self, part: &str, floor: Pitch) -> impl Iterator<Item = (i32, u32)> {
        let phrase = self.section.parts.get(part).or_else(|| self.score.parts.get(part));
        phrase.into_iter().flat_map(move |phrase| {
            let eighth = self.eighth % phrase.length;
            let notes = phrase.notes.iter().filter(move |note| note.start == eighth);
            notes.map(move |note| (pick(note.tone, self.chord, floor), note.length))
        })
    }

    pub fn eighths_to_next_section(self) -> u32 {
        section_length(self.score, self.section) - self.eighth
    }
}

/// Eighths before the score repeats.
pub fn length(score: &Score) -> u32 {
    sections(score).map(|section| section_length(score, section)).sum()
}

pub fn bar_length(score: &Score) -> u32 {
    score.beats.iter().sum()
}

fn sections(score: &Score) -> impl Iterator<Item = &Section> {
    score.form.split(' ').map(|name| &score.sections[name])
}

fn section_length(score: &Score, section: &Section) -> u32 {
    section.chords.len() as u32 * bar_length(score)
}

/// Which of a row of spans `eighth` falls in, and how far into it.
fn locate<T>(spans: impl Iterator<Item = (T, u32)>, mut eighth: u32) -> (T, u32) {
    for (span, length) in spans {
        if eighth < length {
            return (span, eighth);
        }
        eighth -= length;
    }
    unreachable!("the eighth was wrapped to the spans' length")
}

fn pick(tone: Tone, chord: Chord, Pitch(floor): Pitch) -> i32 {
    let lowest = |interval: i32| floor + (chord.root + interval - floor).rem_euclid(12);
    match tone {
        Tone::Fixed(Pitch(pitch)) => pitch,
        Tone::Root => lowest(0),
        Tone::Fifth => lowest(7),
        Tone::Octave => lowest(0) + 12,
        Tone::OfChord(index) => (floor..)
            .filter(|pitch| chord.intervals.contains(&(pitch - chord.root).rem_euclid(12)))
            .nth(index)
            .unwrap_or(floor),
    }
}
