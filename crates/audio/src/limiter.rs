//! A look-ahead limiter, which lowers the gain before a peak so that nothing clips.

use super::voice::{BLOCK, SampleBlock};

/// No sample goes beyond this.
pub const CEILING: f32 = 0.9;
/// The release time, in seconds.
const RELEASE: f32 = 0.4;

/// Keeps every sample within [`CEILING`].
#[derive(Debug)]
pub struct Limiter {
    /// The look-ahead: one block, about a millisecond.
    held: SampleBlock,
    gain: f32,
    release_per_block: f32,
}

impl Limiter {
    pub fn new(sample_rate: f32) -> Self {
        let release_per_block = BLOCK as f32 / (RELEASE * sample_rate);
        Self { held: [[0.0; 2]; BLOCK], gain: 1.0, release_per_block }
    }

    /// Swaps `block` for the one before it. The gain ramps to a level at which neither clips.
    pub fn limit(&mut self, block: &mut SampleBlock) {
        std::mem::swap(&mut self.held, block);
        let samples = block.as_flattened().iter().chain(self.held.as_flattened());
        let peak = samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let target = (self.gain + self.release_per_block).min(CEILING / peak);
        let slope = (target - self.gain) / BLOCK as f32;
        for (index, frame) in block.iter_mut().enumerate() {
            *frame = frame.map(|sample| sample * (self.gain + slope * index as f32));
        }
        self.gain = target;
    }
}
