//! Plays a sound effect from the bank.

use serde::{Deserialize, Deserializer, Serialize, de};
use skiffwick_assets::sound_bank::{Pitch, SOUND_BANK, Tone};

use super::bus::Bus;
use super::voice::NoteOn;

/// Semitones above the keynote. Every tune keeps to a scale that holds all five.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
const HIGHEST_DEGREE: u8 = 10;

/// The name of an effect in the sound bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct EffectName(pub &'static str);

impl<'de> Deserialize<'de> for EffectName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = <&str>::deserialize(deserializer)?;
        let known = SOUND_BANK.effects.keys().find(|&&known| known == name);
        known.map(|&name| Self(name)).ok_or_else(|| de::Error::custom("no such sound effect"))
    }
}

impl EffectName {
    /// Transposed up by `degree` steps of the pentatonic scale, and by `key` semitones.
    pub fn play(self, degree: u8, key: i32, bus: &mut Bus) {
        let degree = usize::from(degree.min(HIGHEST_DEGREE));
        let shift = 12 * (degree / PENTATONIC.len()) as i32 + PENTATONIC[degree % PENTATONIC.len()];
        for layer in &SOUND_BANK.effects[self.0] {
            let instrument = &SOUND_BANK.instruments[layer.on.as_str()];
            for note in &layer.notes.notes {
                let Tone::Fixed(Pitch(pitch)) = note.tone else { continue };
                let (delay, length) =
                    (note.start as f32 * layer.eighth, note.length as f32 * layer.eighth);
                bus.note_on(NoteOn {
                    instrument,
                    pitch: pitch + shift + key,
                    gain: layer.gain,
                    pan: 0.0,
                    delay,
                    length,
                });
            }
        }
    }
}
