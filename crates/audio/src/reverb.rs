//! Reverb, as a feedback delay network.

use super::voice::SampleBlock;

/// Seconds. None is a multiple of another, so their echoes never line up.
const DELAYS: [f32; 4] = [0.0431, 0.0593, 0.0719, 0.0977];
const FEEDBACK: f32 = 0.72;
/// The coefficient of the low-pass filter in each line, which damps high frequencies.
const BRIGHTNESS: f32 = 0.35;
const WETNESS: f32 = 0.16;
const QUIET: f32 = 2e-5;

#[derive(Debug)]
struct DelayLine {
    samples: Vec<f32>,
    index: usize,
    low_passed: f32,
}

/// Four delay lines that feed one another.
#[derive(Debug)]
pub struct Reverb {
    lines: [DelayLine; 4],
    quiet_frames: usize,
}

impl Reverb {
    pub fn new(sample_rate: f32) -> Self {
        let line = |seconds: f32| DelayLine {
            samples: vec![0.0; (seconds * sample_rate) as usize + 1],
            index: 0,
            low_passed: 0.0,
        };
        Self { lines: DELAYS.map(line), quiet_frames: usize::MAX }
    }

    /// Whether the last echo has died away.
    pub fn is_quiet(&self) -> bool {
        self.quiet_frames > self.lines[3].samples.len()
    }

    pub fn process(&mut self, mix: &mut SampleBlock) {
        for frame in mix {
            let echoes = self.lines.each_mut().map(|line| {
                line.low_passed += (line.samples[line.index] - line.low_passed) * BRIGHTNESS;
                line.low_passed
            });
            let (shared, dry) = (echoes.iter().sum::<f32>() / 2.0, (frame[0] + frame[1]) / 2.0);
            for (line, echo) in self.lines.iter_mut().zip(echoes) {
                line.samples[line.index] = dry + (echo - shared) * FEEDBACK;
                line.index = if line.index + 1 == line.samples.len() { 0 } else { line.index + 1 };
            }
            *frame = [
                frame[0] + (echoes[0] - echoes[2]) * WETNESS,
                frame[1] + (echoes[1] - echoes[3]) * WETNESS,
            ];
            let is_quiet = frame[0].abs().max(frame[1].abs()) < QUIET;
            self.quiet_frames = if is_quiet { self.quiet_frames.saturating_add(1) } else { 0 };
        }
    }
}
