//! Finds out whether the display really paces the frames, which no window library will say.
//!
//! A short nap after each frame makes free-running frames that much longer, but makes no difference
//! to frames that wait for the display anyway. So every other one of the first frames gets a nap,
//! and the display paces them if they still come evenly.

use std::time::{Duration, Instant};

const NAP: Duration = Duration::from_millis(2);
const FRAMES: usize = 30;

/// What the probe has found out about vsync.
pub enum Finding {
    Undecided { nap: Duration },
    Paced { refresh: Duration },
    Unpaced,
}

/// Times frames, to tell whether the display paces them.
#[derive(Debug, Default)]
pub struct Probe {
    last_frame: Option<Instant>,
    intervals: Vec<Duration>,
}

impl Probe {
    /// Still frames are not shown, so they tell nothing about the display.
    pub fn observe(&mut self, now: Instant, still: bool) -> Finding {
        let last_frame = std::mem::replace(&mut self.last_frame, (!still).then_some(now));
        self.intervals.extend(last_frame.filter(|_| !still).map(|last| now - last));
        match self.intervals.len() {
            FRAMES.. => self.conclude(),
            count => Finding::Undecided { nap: NAP * (count % 2) as u32 },
        }
    }

    fn conclude(&mut self) -> Finding {
        self.intervals.sort_unstable();
        let [short, middling, long] = [1, 2, 3].map(|quarter| self.intervals[quarter * FRAMES / 4]);
        if long - short < NAP / 4 { Finding::Paced { refresh: middling } } else { Finding::Unpaced }
    }
}
