//! The synthesiser: music and effects from the sound bank, as samples. It knows no device.

mod bus;
mod command;
mod cue;
mod effect;
mod limiter;
mod reverb;
mod score;
mod sequencer;
#[cfg(test)]
mod tests;
mod voice;

use bus::Bus;
pub use command::{Music, SoundCommand, Tension};
pub use cue::{Cue, MenuSound};
use effect::EffectName;
use limiter::Limiter;
use reverb::Reverb;
use sequencer::Sequencer;
use voice::{BLOCK, SampleBlock};

/// Turns [`SoundCommand`]s into stereo samples.
#[derive(Debug)]
pub struct Mixer {
    sample_rate: f32,
    sequencer: Sequencer,
    music: Bus,
    effects: Bus,
    reverb: Reverb,
    /// How far the lanterns' rising scale has got.
    scale_position: u8,
    /// Several hunters may do the same thing on one tick. That is heard once, and no louder.
    last_effect: Option<(EffectName, u8)>,
    limiter: Limiter,
    block: SampleBlock,
    /// How many samples of the block have been handed out.
    taken: usize,
}

impl Mixer {
    /// It is muted until it is given its volumes.
    pub fn new(sample_rate: u32) -> Self {
        let sample_rate = sample_rate as f32;
        Self {
            sample_rate,
            sequencer: Sequencer::default(),
            music: Bus::new(sample_rate),
            effects: Bus::new(sample_rate),
            reverb: Reverb::new(sample_rate),
            scale_position: 0,
            last_effect: None,
            limiter: Limiter::new(sample_rate),
            block: [[0.0; 2]; BLOCK],
            taken: 2 * BLOCK,
        }
    }

    pub fn apply(&mut self, command: SoundCommand) {
        let cue = match command {
            SoundCommand::Event(cue) => cue,
            SoundCommand::Menu(sound) => sound.into(),
            SoundCommand::Music(music) => return self.sequencer.follow(music, &mut self.music),
            SoundCommand::Volumes { music, effects } => {
                self.music.set_volume(music);
                return self.effects.set_volume(effects);
            }
        };
        let degree = cue.pitch.resolve(&mut self.scale_position);
        if self.last_effect.replace((cue.effect, degree)) != Some((cue.effect, degree)) {
            cue.effect.play(degree, self.sequencer.key(), &mut self.effects);
        }
    }

    /// Whether there will be only silence until the next command, so that a device may sleep.
    pub fn is_silent(&self) -> bool {
        let has_music = self.sequencer.is_playing() && !self.music.is_muted();
        !has_music && self.music.is_idle() && self.effects.is_idle() && self.reverb.is_quiet()
    }

    /// Writes samples from -1 to 1, with left and right interleaved.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if self.taken == 2 * BLOCK {
                self.mix_block();
            }
            *sample = self.block.as_flattened()[self.taken];
            self.taken += 1;
        }
    }

    fn mix_block(&mut self) {
        (self.block, self.taken, self.last_effect) = ([[0.0; 2]; BLOCK], 0, None);
        if self.is_silent() {
            return;
        }
        self.sequencer.advance(BLOCK as f32 / self.sample_rate, &mut self.music);
        self.music.play(&mut self.block);
        self.effects.play(&mut self.block);
        self.reverb.process(&mut self.block);
        self.limiter.limit(&mut self.block);
    }
}
