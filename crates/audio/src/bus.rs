//! A group of voices under one volume.

use super::voice::{BLOCK, Block, Strike, Voice};

const MAX_VOICES: usize = 48;
/// The gain at 100%. The loudest tune stays well under the limiter, to leave room for effects.
const FULL_VOLUME: f32 = 0.95;
/// The most that the volume moves in a block, so that a change does not click.
const VOLUME_SLEW: f32 = 0.03;

#[derive(Debug)]
pub struct Bus {
    sample_rate: f32,
    voices: Vec<Voice>,
    volume: f32,
    wanted_volume: f32,
}

impl Bus {
    pub fn new(sample_rate: f32) -> Self {
        Self {
            sample_rate,
            voices: Vec::with_capacity(MAX_VOICES),
            volume: 0.0,
            wanted_volume: 0.0,
        }
    }

    /// From 0 to 100. Squared, so that equal steps sound equal.
    pub fn set_volume(&mut self, percent: u8) {
        self.wanted_volume = FULL_VOLUME * (f32::from(percent.min(100)) / 100.0).powi(2);
        if self.is_idle() {
            self.volume = self.wanted_volume;
        } else if self.is_muted() {
            self.damp_all();
        }
    }

    pub fn is_muted(&self) -> bool {
        self.wanted_volume == 0.0
    }

    pub fn is_idle(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.voices.len() == MAX_VOICES
    }

    /// In a din a new note is left out, since cutting off an old one would click.
    pub fn strike(&mut self, strike: Strike) {
        if !self.is_muted() && !self.is_full() {
            self.voices.push(Voice::new(strike, self.sample_rate));
        }
    }

    pub fn damp_all(&mut self) {
        self.voices.iter_mut().for_each(Voice::damp);
    }

    pub fn play(&mut self, mix: &mut Block) {
        let mut own = [[0.0; 2]; BLOCK];
        self.voices.retain_mut(|voice| voice.play(&mut own));
        let change = (self.wanted_volume - self.volume).clamp(-VOLUME_SLEW, VOLUME_SLEW);
        for (place, (frame, own)) in mix.iter_mut().zip(own).enumerate() {
            let volume = self.volume + change * place as f32 / BLOCK as f32;
            *frame = [frame[0] + own[0] * volume, frame[1] + own[1] * volume];
        }
        self.volume += change;
    }
}
