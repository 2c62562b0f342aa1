//! How long to sleep after each frame.
//!
//! This only spares the processor. The speed of the game comes from the app's own tick clock.

mod vsync;

use std::time::{Duration, Instant};

use vsync::{Finding, Probe};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// As long as can be while a key that ends the stillness still shows within two frames.
const STILL_FRAME: Duration = Duration::from_millis(25);

/// Decides how long to sleep between frames.
#[derive(Debug)]
pub struct Pacer {
    /// The shortest time from one moving frame to the next.
    period: Duration,
    /// When the current frame was due to start.
    due: Instant,
    probe: Option<Probe>,
}

impl Pacer {
    /// With `vsync`, the window has asked to wait for the display, which may or may not oblige.
    pub fn new(now: Instant, vsync: bool) -> Self {
        Self { period: FRAME, due: now, probe: vsync.then(Probe::default) }
    }

    /// The sleep that should follow a frame finished at `now`.
    pub fn rest(&mut self, now: Instant, still: bool) -> Duration {
        if let Some(probe) = &mut self.probe {
            match probe.observe(now, still) {
                Finding::Undecided { nap } if !still => {
                    self.due = now;
                    return nap;
                }
                Finding::Undecided { .. } => {}
                // A little ahead of the display, so that it alone sets the pace; but not unbounded,
                // for it stops doing so while the window is hidden.
                Finding::Paced { refresh } => {
                    (self.period, self.probe) = (FRAME.min(refresh.mul_f32(0.9)), None);
                }
                Finding::Unpaced => self.probe = None,
            }
        }
        // Counting from when the frame was due keeps oversleeping from adding up. Time lost to a
        // slow frame is let go, never made up in a burst.
        self.due = now.max(self.due + if still { STILL_FRAME } else { self.period });
        self.due - now
    }
}

#[cfg(test)]
mod tests;
