//! Finds out whether the display really paces the frames, which no window library will say.
//!
//! A short nap after each frame makes free-running frames that much longer, but makes no difference
//! to frames that wait for the display anyway. So the first frames are timed with and without one.

use std::time::{Duration, Instant};

const NAP: Duration = Duration::from_millis(2);
const FRAMES_EACH_WAY: usize = 15;

pub enum Finding {
    Undecided { nap: Duration },
    Paced { refresh: Duration },
    Unpaced,
}

#[derive(Debug, Default)]
pub struct Probe {
    last_frame: Option<Instant>,
    /// First those without a nap, then those with one.
    intervals: Vec<Duration>,
}

impl Probe {
    /// Still frames are not shown, so they tell nothing about the display.
    pub fn observe(&mut self, now: Instant, still: bool) -> Finding {
        let last_frame = std::mem::replace(&mut self.last_frame, (!still).then_some(now));
        self.intervals.extend(last_frame.filter(|_| !still).map(|last| now - last));
        match self.intervals.len() / FRAMES_EACH_WAY {
            0 => Finding::Undecided { nap: Duration::ZERO },
            1 => Finding::Undecided { nap: NAP },
            _ => self.conclude(),
        }
    }

    fn conclude(&mut self) -> Finding {
        let (eager, napping) = self.intervals.split_at_mut(FRAMES_EACH_WAY);
        let (eager, napping) = (median(eager), median(napping));
        if eager.abs_diff(napping) < NAP / 8 {
            Finding::Paced { refresh: eager }
        } else {
            Finding::Unpaced
        }
    }
}

fn median(intervals: &mut [Duration]) -> Duration {
    *intervals.select_nth_unstable(intervals.len() / 2).1
}
