//! The shade, which covers a skiff's lamp and hides it on lit water for as long as its meter lasts.

use serde::Serialize;

use crate::event::Event;
use crate::tuning::Tuning;

/// One skiff's shade and its meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shade {
    pub is_down: bool,
    pub ticks_left: u32,
    /// It ran out under a held button, and stays up until that is let go.
    is_spent: bool,
}

impl Shade {
    pub fn full(tuning: &Tuning) -> Self {
        Self { is_down: false, ticks_left: tuning.shade_time, is_spent: false }
    }

    pub fn refill(&mut self, ticks: u32, tuning: &Tuning) {
        self.ticks_left = self.ticks_left.saturating_add(ticks).min(tuning.shade_time);
        self.is_spent = false;
    }

    /// From 0 to 100, and 0 only when it is empty.
    pub fn percent_left(self, tuning: &Tuning) -> u8 {
        (self.ticks_left * 100).div_ceil(tuning.shade_time) as u8
    }

    /// Returns the event, if it has gone up or down.
    pub fn follow_button(&mut self, is_held: bool, player: u8) -> Option<Event> {
        self.is_spent &= is_held;
        let is_down = is_held && !self.is_spent;
        let event = if is_down { Event::Shaded { player } } else { Event::Unshaded { player } };
        (std::mem::replace(&mut self.is_down, is_down) != is_down).then_some(event)
    }

    /// Call for each tick on lit water while it is down. Returns whether it has just run out.
    pub fn drain(&mut self) -> bool {
        self.is_spent = self.ticks_left == 0;
        self.is_down = !self.is_spent;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.is_spent
    }
}
