//! The synthesiser: music and effects from scores, as samples. It knows no device.

mod band;
mod bus;
mod command;
mod cues;
mod limiter;
mod room;
#[cfg(test)]
mod tests;
mod voice;

use band::Band;
use bus::Bus;
pub use command::{MenuSound, Mood, SoundCommand};
use cues::Cue;
use limiter::Limiter;
use room::Room;
use voice::{BLOCK, Block};

#[derive(Debug)]
pub struct Mixer {
    sample_rate: f32,
    band: Band,
    music: Bus,
    effects: Bus,
    room: Room,
    lantern_run: u8,
    /// Several hunters may do the same thing on one tick. That is heard once, and no louder.
    last_cue: Option<Cue>,
    limiter: Limiter,
    block: Block,
    /// How many samples of the block have been handed out.
    taken: usize,
}

impl Mixer {
    /// It is muted until it is given its volumes.
    pub fn new(sample_rate: u32) -> Self {
        let sample_rate = sample_rate as f32;
        Self {
            sample_rate,
            band: Band::default(),
            music: Bus::new(sample_rate),
            effects: Bus::new(sample_rate),
            room: Room::new(sample_rate),
            lantern_run: 0,
            last_cue: None,
            limiter: Limiter::new(sample_rate),
            block: [[0.0; 2]; BLOCK],
            taken: 2 * BLOCK,
        }
    }

    pub fn apply(&mut self, command: SoundCommand) {
        let cue = match command {
            SoundCommand::Event(event) => Cue::for_event(event, &mut self.lantern_run),
            SoundCommand::Menu(sound) => Cue::for_menu(sound),
            SoundCommand::Music(mood) => return self.band.follow(mood, &mut self.music),
            SoundCommand::Volumes { music, effects } => {
                self.music.set_volume(music);
                return self.effects.set_volume(effects);
            }
        };
        if self.last_cue.replace(cue) != Some(cue) {
            cue.play(&mut self.effects);
        }
    }

    /// Whether there will be only silence until the next command, so that a device may sleep.
    pub fn is_silent(&self) -> bool {
        let has_music = self.band.is_playing() && !self.music.is_muted();
        !has_music && self.music.is_idle() && self.effects.is_idle() && self.room.is_quiet()
    }

    /// Writes samples from -1 to 1, left and right by turns.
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
        (self.block, self.taken, self.last_cue) = ([[0.0; 2]; BLOCK], 0, None);
        if self.is_silent() {
            return;
        }
        self.band.advance(BLOCK as f32 / self.sample_rate, &mut self.music);
        self.music.play(&mut self.block);
        self.effects.play(&mut self.block);
        self.room.colour(&mut self.block);
        self.limiter.limit(&mut self.block);
    }
}
