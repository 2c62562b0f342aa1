//! The embedded music and sound effects. `docs/sound.md` describes the notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub const EIGHTHS_A_BAR: u32 = 6;

/// Keyed by name.
type Named<T> = BTreeMap<&'static str, T>;

/// Every instrument, part, tune and effect.
#[derive(Debug)]
pub struct SoundBank {
    pub instruments: Named<Instrument>,
    pub parts: Named<Part>,
    pub tunes: Named<Tune>,
    pub effects: Named<Vec<EffectLayer>>,
}

pub static SOUND_BANK: LazyLock<SoundBank> = LazyLock::new(|| SoundBank {
    instruments: read(include_str!("../../../assets/sounds/instruments.json")),
    parts: read(include_str!("../../../assets/sounds/parts.json")),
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

/// A piece of music: a tempo, and layers that loop.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// Seconds.
    pub eighth: f32,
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
    /// It joins once this percentage of the lanterns is lit.
    #[serde(default)]
    pub from_lit: u8,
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
    /// As in MIDI: 69 is the A at 440 Hz.
    pub pitch: i32,
}

/// A sequence of notes, and its length in eighths.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub length: u32,
}

/// A phrase that is written bar by bar, and repeats.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Part(pub Phrase);

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut phrase = Self::default();
        phrase.append(&text).map(|()| phrase)
    }
}

impl TryFrom<Vec<String>> for Part {
    type Error = String;

    fn try_from(bars: Vec<String>) -> Result<Self, String> {
        let mut phrase = Phrase::default();
        for (number, bar) in (1..).zip(&bars) {
            phrase.append(bar)?;
            if phrase.length != number * EIGHTHS_A_BAR {
                return Err(format!("the bar {bar:?} is not {EIGHTHS_A_BAR} eighths long"));
            }
        }
        Ok(Self(phrase))
    }
}

impl Phrase {
    fn append(&mut self, text: &str) -> Result<(), String> {
        for word in text.split_whitespace() {
            let fault = || format!("{word:?} is not a note");
            let (chord, length) = word.split_once(':').unwrap_or((word, "1"));
            let length = length.parse().map_err(|_| fault())?;
            for name in chord.split('+').filter(|&name| name != "-") {
                self.notes.push(Note {
                    start: self.length,
                    length,
                    pitch: pitch_of(name).ok_or_else(fault)?,
                });
            }
            self.length += length;
        }
        Ok(())
    }
}

fn pitch_of(name: &str) -> Option<i32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    Some(
        12 * (octave.parse::<i32>().ok()? + 1)
            + NAMES.iter().position(|&other| other == letter)? as i32,
    )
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
