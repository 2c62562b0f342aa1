//! Turns a din down before it arrives, so that no wave has its top cut off.

use super::voice::{BLOCK, Block};

/// No sample goes beyond this.
pub const CEILING: f32 = 0.9;
/// Seconds in which it lets go again.
const RECOVERY: f32 = 0.4;

#[derive(Debug)]
pub struct Limiter {
    /// Sound is held back for one block, about a millisecond, to see what follows it.
    held: Block,
    gain: f32,
    recovery_a_block: f32,
}

impl Limiter {
    pub fn new(sample_rate: f32) -> Self {
        let recovery_a_block = BLOCK as f32 / (RECOVERY * sample_rate);
        Self { held: [[0.0; 2]; BLOCK], gain: 1.0, recovery_a_block }
    }

    /// Swaps `block` for the one before it. The gain glides to a level that suits them both.
    pub fn limit(&mut self, block: &mut Block) {
        std::mem::swap(&mut self.held, block);
        let samples = block.as_flattened().iter().chain(self.held.as_flattened());
        let peak = samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let target = (self.gain + self.recovery_a_block).min(CEILING / peak);
        let slope = (target - self.gain) / BLOCK as f32;
        for (place, frame) in block.iter_mut().enumerate() {
            *frame = frame.map(|sample| sample * (self.gain + slope * place as f32));
        }
        self.gain = target;
    }
}
