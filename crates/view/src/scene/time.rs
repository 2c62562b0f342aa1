//! The scene's only clock, and easing. Time is counted in ticks, so a paused game is still.

use std::f32::consts::TAU;

/// The time of a frame: a tick, and a fraction of the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTime {
    pub tick: u32,
    /// The fraction of the next tick that has passed.
    pub between: f32,
}

impl FrameTime {
    /// In ticks, and negative before `tick` has come.
    pub fn since(self, tick: u32) -> f32 {
        self.tick.wrapping_sub(tick) as i32 as f32 + self.between
    }

    /// From 0 at `since` to 1 at `until`.
    pub fn progress(self, since: u32, until: u32) -> f32 {
        (self.since(since) / until.saturating_sub(since).max(1) as f32).clamp(0.0, 1.0)
    }

    /// Rises from 0 to 1 in each `period` of ticks.
    pub fn cycle(self, period: u32) -> f32 {
        ((self.tick % period) as f32 + self.between) / period as f32
    }

    /// Swings between -1 and 1 in each `period` of ticks.
    pub fn wave(self, period: u32) -> f32 {
        sine(self.cycle(period))
    }

    /// A clock that steps once in `every` ticks, with a phase that depends on `salt`.
    ///
    /// Scenery runs on these, so that little of the screen needs repainting on any one frame.
    pub fn staggered(self, every: u32, salt: u32) -> Self {
        let tick = self.tick.wrapping_add(salt % 4096);
        Self { tick: tick - tick % every, between: 0.0 }
    }
}

pub fn sine(turns: f32) -> f32 {
    (turns * TAU).sin()
}

/// How far `value` has come from `from` to `to`, held between 0 and 1.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

pub fn mix(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// Starts fast and settles.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(2)
}

/// Rises from 0 to 1 and falls back, like something thrown.
pub fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
