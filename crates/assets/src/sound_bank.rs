//! The embedded music and sound effects. `docs/sound.md` describes the notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// Keyed by name.
type Named<T> = BTreeMap<&'static str, T>;

/// Every instrument, score, tune and effect.
#[derive(Debug)]
pub struct SoundBank {
    pub instruments: Named<Instrument>,
    pub scores: Named<Score>,
    pub tunes: Named<Tune>,
    pub effects: Named<Vec<EffectLayer>>,
}

pub static SOUND_BANK: LazyLock<SoundBank> = LazyLock::new(|| SoundBank {
    instruments: read(include_str!("../../../assets/sounds/instruments.json")),
    scores: read(include_str!("../../../assets/sounds/scores.json")),
    tunes: read(include_str!("../../../assets/sounds/tunes.json")),
    effects: read(include_str!("../../../assets/sounds/effects.json")),
});

fn read<T: Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).expect("the embedded sounds are well formed")
}

/// A timbre for the synthesiser.
///
/// Times are in seconds. A decay or a release is the time in which a sound falls to 37%.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub attack: f32,
    pub release: f32,
    /// Semitones a second.
    #[serde(default)]
    pub glide: f32,
    pub partials: Vec<Partial>,
    pub noise: Option<Noise>,
}

/// A sine wave at `ratio` times the note's frequency.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Partial {
    pub ratio: f32,
    pub gain: f32,
    pub decay: f32,
}

/// Low-pass filtered white noise, added to the partials.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    pub gain: f32,
    pub decay: f32,
    /// In hertz.
    pub cutoff: f32,
}

/// The notes of a piece of music, in sections.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// A bar, as the eighths from each stress to the next: `[3, 3]` is 6/8.
    pub beats: Vec<u32>,
    /// Semitones from D major to its key signature. Effects are transposed by this.
    pub key: i32,
    /// The sections' names in playing order, separated by spaces.
    pub form: String,
    /// These loop through every section that has no part of the same name.
    #[serde(default)]
    pub parts: BTreeMap<String, Phrase>,
    pub sections: BTreeMap<String, Section>,
}

/// A few bars of a score. Its chords set its length.
#[derive(Debug, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Section {
    /// Bar by bar. A bar has one chord, or one for each of its beats.
    pub chords: Vec<Vec<Chord>>,
    /// Every key but `chords`.
    pub parts: BTreeMap<String, Phrase>,
}

/// A chord symbol, such as `F#m7`.
#[derive(Clone, Copy, Debug)]
pub struct Chord {
    /// Semitones above C.
    pub root: i32,
    /// Semitones above the root.
    pub intervals: &'static [i32],
}

/// An arrangement of a score: a tempo, and layers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    pub score: String,
    /// Seconds.
    pub eighth: f32,
    /// Seconds, in the run for the gate.
    pub hurried_eighth: Option<f32>,
    /// Eighths for which it waits while the opening phrase plays. With none, there is no phrase.
    #[serde(default)]
    pub lead_in: u32,
    pub layers: Vec<TuneLayer>,
}

/// One part of a tune, on one instrument.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TuneLayer {
    pub part: String,
    /// The instrument.
    pub on: String,
    pub gain: f32,
    /// From -1, left, to 1.
    #[serde(default)]
    pub pan: f32,
    /// Semitones.
    #[serde(default)]
    pub shift: i32,
    /// The note from which it counts up to the notes of a chord.
    #[serde(default)]
    pub floor: Pitch,
    /// Eighths by which it lags, for an echo.
    #[serde(default)]
    pub delay: f32,
    /// It joins once this percentage of the lanterns is lit.
    #[serde(default)]
    pub from_lit: u8,
    /// It joins in this phase of a set piece, counted from 0.
    #[serde(default)]
    pub from_phase: u8,
    /// It plays only while the tension is at least this.
    #[serde(default)]
    pub from_tension: Tension,
}

/// A few notes on one instrument. An effect is one or more at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectLayer {
    pub on: String,
    pub gain: f32,
    #[serde(default = "default_eighth")]
    pub eighth: f32,
    pub notes: Phrase,
}

fn default_eighth() -> f32 {
    0.1
}

/// One note of a phrase. Times are in eighths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub start: u32,
    pub length: u32,
    pub tone: Tone,
}

/// A pitch, or a way to pick one from the chord of the moment, at or above a layer's floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Fixed(Pitch),
    Root,
    Fifth,
    /// The root, an octave higher.
    Octave,
    /// Counted from 0, so that each chord takes the inversion nearest to the last.
    OfChord(usize),
}

/// A pitch as in MIDI: 69 is the A at 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

impl Default for Pitch {
    /// The lowest note of a bass line, E2.
    fn default() -> Self {
        Self(40)
    }
}

/// A sequence of notes. Times are in eighths.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub length: u32,
    pub bars: u32,
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut phrase = Self::default();
        let mut first_bar = None;
        for bar in text.split('|') {
            phrase.append(bar)?;
            phrase.bars += 1;
            if phrase.length != phrase.bars * *first_bar.get_or_insert(phrase.length) {
                return Err(format!("the bar {bar:?} is not as long as the first"));
            }
        }
        Ok(phrase)
    }
}

impl Phrase {
    fn append(&mut self, text: &str) -> Result<(), String> {
        for word in text.split_whitespace() {
            let fault = || format!("{word:?} is not a note");
            let (chord, length) = word.split_once(':').unwrap_or((word, "1"));
            let length = length.parse().map_err(|_| fault())?;
            for name in chord.split('+').filter(|&name| name != "-") {
                let tone = tone_of(name).ok_or_else(fault)?;
                self.notes.push(Note { start: self.length, length, tone });
            }
            self.length += length;
        }
        Ok(())
    }
}

impl TryFrom<BTreeMap<String, String>> for Section {
    type Error = String;

    fn try_from(mut lines: BTreeMap<String, String>) -> Result<Self, String> {
        let chord = |name| chord_of(name).ok_or_else(|| format!("{name:?} is not a chord"));
        let symbols = lines.remove("chords").ok_or("a section has no chords")?;
        let chords = symbols.split('|').map(|bar| bar.split_whitespace().map(chord).collect());
        let parts = lines.into_iter().map(|(name, text)| Ok((name, text.try_into()?)));
        Ok(Self {
            chords: chords.collect::<Result<_, String>>()?,
            parts: parts.collect::<Result<_, String>>()?,
        })
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        pitch_of(&name).ok_or_else(|| format!("{name:?} is not a note"))
    }
}

fn tone_of(name: &str) -> Option<Tone> {
    Some(match name.as_bytes() {
        b"r" => Tone::Root,
        b"f" => Tone::Fifth,
        b"o" => Tone::Octave,
        &[digit @ b'1'..=b'9'] => Tone::OfChord(usize::from(digit - b'1')),
        _ => Tone::Fixed(pitch_of(name)?),
    })
}

fn pitch_of(name: &str) -> Option<Pitch> {
    let (semitones, octave) = split_letter(name)?;
    Some(Pitch(12 * (octave.parse::<i32>().ok()? + 1) + semitones))
}

fn chord_of(name: &str) -> Option<Chord> {
    let (root, kind) = split_letter(name)?;
    let intervals: &[i32] = match kind {
        "" => &[0, 4, 7],
        "m" => &[0, 3, 7],
        "sus4" => &[0, 5, 7],
        "7" => &[0, 4, 7, 10],
        "m7" => &[0, 3, 7, 10],
        "maj7" => &[0, 4, 7, 11],
        _ => return None,
    };
    Some(Chord { root, intervals })
}

/// Reads a letter and its sharp or flat as semitones above C, and returns what follows them.
fn split_letter(name: &str) -> Option<(i32, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// How awake a district's hunters are, which its music follows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Tension {
    #[default]
    Calm,
    /// One is searching.
    Search,
    /// One is roused.
    Chase,
    GateRun,
}
