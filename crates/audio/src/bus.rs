//! A group of voices under one volume.

use super::voice::{BLOCK, NoteOn, SampleBlock, Voice};

const MAX_VOICES: usize = 80;
/// The gain at 100%. No tune reaches the limiter without effects on top.
const FULL_VOLUME: f32 = 0.95;
/// The most that the volume moves in a block, so that a change does not click.
const VOLUME_SLEW: f32 = 0.03;

/// Voices that are mixed under one volume: the music, or the effects.
#[derive(Debug)]
pub struct Bus {
    sample_rate: f32,
    voices: Vec<Voice>,
    volume: f32,
    target_volume: f32,
}

impl Bus {
    pub fn new(sample_rate: f32) -> Self {
        Self {
            sample_rate,
            voices: Vec::with_capacity(MAX_VOICES),
            volume: 0.0,
            target_volume: 0.0,
        }
    }

    /// From 0 to 100. Squared, so that equal steps sound equal.
    pub fn set_volume(&mut self, percent: u8) {
        self.target_volume = FULL_VOLUME * (f32::from(percent.min(100)) / 100.0).powi(2);
        if self.is_idle() {
            self.volume = self.target_volume;
        } else if self.is_muted() {
            self.stop_all();
        }
    }

    pub fn is_muted(&self) -> bool {
        self.target_volume == 0.0
    }

    pub fn is_idle(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.voices.len() == MAX_VOICES
    }

    /// With all voices in use a new note is dropped, since cutting off an old one would click.
    pub fn note_on(&mut self, note: NoteOn) {
        if !self.is_muted() && !self.is_full() {
            self.voices.push(Voice::new(note, self.sample_rate));
        }
    }

    pub fn stop_all(&mut self) {
        self.voices.iter_mut().for_each(Voice::stop);
    }

    pub fn play(&mut self, mix: &mut SampleBlock) {
        let mut submix = [[0.0; 2]; BLOCK];
        self.voices.retain_mut(|voice| voice.play(&mut submix));
        let change = (self.target_volume - self.volume).clamp(-VOLUME_SLEW, VOLUME_SLEW);
        for (index, (frame, added)) in mix.iter_mut().zip(submix).enumerate() {
            let volume = self.volume + change * index as f32 / BLOCK as f32;
            *frame = [frame[0] + added[0] * volume, frame[1] + added[1] * volume];
        }
        self.volume += change;
    }
}
