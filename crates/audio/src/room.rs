//! The echo of narrow streets: four delay lines that feed one another.

use super::voice::Block;

/// Seconds. No one is a multiple of another, so their echoes never line up.
const DELAYS: [f32; 4] = [0.0431, 0.0593, 0.0719, 0.0977];
const FEEDBACK: f32 = 0.72;
/// How much of each new sample gets past the walls, which swallow high notes first.
const BRIGHTNESS: f32 = 0.35;
const WETNESS: f32 = 0.16;
const QUIET: f32 = 2e-5;

#[derive(Debug)]
struct Line {
    samples: Vec<f32>,
    place: usize,
    dulled: f32,
}

#[derive(Debug)]
pub struct Room {
    lines: [Line; 4],
    quiet_frames: usize,
}

impl Room {
    pub fn new(sample_rate: f32) -> Self {
        let line = |seconds: f32| Line {
            samples: vec![0.0; (seconds * sample_rate) as usize + 1],
            place: 0,
            dulled: 0.0,
        };
        Self { lines: DELAYS.map(line), quiet_frames: usize::MAX }
    }

    /// Whether the last echo has died away.
    pub fn is_quiet(&self) -> bool {
        self.quiet_frames > self.lines[3].samples.len()
    }

    pub fn colour(&mut self, mix: &mut Block) {
        for frame in mix {
            let echoes = self.lines.each_mut().map(|line| {
                line.dulled += (line.samples[line.place] - line.dulled) * BRIGHTNESS;
                line.dulled
            });
            let (shared, dry) = (echoes.iter().sum::<f32>() / 2.0, (frame[0] + frame[1]) / 2.0);
            for (line, echo) in self.lines.iter_mut().zip(echoes) {
                line.samples[line.place] = dry + (echo - shared) * FEEDBACK;
                line.place = if line.place + 1 == line.samples.len() { 0 } else { line.place + 1 };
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
