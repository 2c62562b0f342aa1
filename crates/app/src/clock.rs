//! Turns the time between frames into ticks, so that game speed never follows the display.

use std::time::Duration;

use skiffwick_core::geometry::TICKS_PER_SECOND;

/// One tick, in nanoseconds times ticks a second times percent: whole numbers, so nothing drifts.
const TICK: u64 = 1_000_000_000 * 100;

/// The most time that one frame simulates. The rest of a longer frame is dropped.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// A frame this long means that the player could not see or steer, so play pauses.
pub const STALL: Duration = Duration::from_secs(1);

/// A fixed-timestep accumulator.
#[derive(Debug)]
pub struct Clock {
    accumulator: u64,
}

impl Default for Clock {
    /// Starts at half a tick, so that jitter at 60 frames a second does not skip and double ticks.
    fn default() -> Self {
        Self { accumulator: TICK / 2 }
    }
}

impl Clock {
    /// How many ticks are now due.
    pub fn advance(&mut self, elapsed: Duration, speed_percent: u32) -> u64 {
        let nanoseconds = elapsed.min(MAX_CATCH_UP).as_nanos() as u64;
        self.accumulator += nanoseconds * u64::from(TICKS_PER_SECOND * speed_percent);
        let due = self.accumulator / TICK;
        self.accumulator %= TICK;
        due
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn interpolation(&self) -> f32 {
        self.accumulator as f32 / TICK as f32
    }
}

/// The seconds that a screen of this age has been showing.
pub fn seconds(ticks: u32, interpolation: f32) -> f32 {
    (ticks as f32 + interpolation) / TICKS_PER_SECOND as f32
}
