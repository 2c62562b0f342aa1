//! Turns one player's presses and releases into one command a tick.

use std::collections::VecDeque;

use skiffwick_core::command::Command;
use skiffwick_core::maze::Direction;

/// More taps than this in one frame are a key-mash, and would only make steering lag.
const MAX_QUEUED_TAPS: usize = 4;

/// One player's held directions and queued taps.
#[derive(Debug)]
pub struct Steering {
    /// Oldest first. A direction appears once for each button that holds it.
    held: Vec<Direction>,
    /// Each tick takes one, so that two taps inside a frame both count.
    taps: VecDeque<Direction>,
    wants_to_ring: bool,
    wants_a_candle: bool,
    /// How many buttons are holding the shade down.
    shade_buttons: usize,
    /// One thumb cannot both steer and hold a button, so a lone tap leaves the shade down.
    pub is_shade_latched: bool,
}

impl Default for Steering {
    fn default() -> Self {
        Self {
            held: Vec::with_capacity(16),
            taps: VecDeque::with_capacity(MAX_QUEUED_TAPS),
            wants_to_ring: false,
            wants_a_candle: false,
            shade_buttons: 0,
            is_shade_latched: false,
        }
    }
}

impl Steering {
    pub fn press(&mut self, direction: Direction) {
        self.held.push(direction);
        if self.taps.len() == MAX_QUEUED_TAPS {
            self.taps.pop_front();
        }
        self.taps.push_back(direction);
    }

    pub fn release(&mut self, direction: Direction) {
        if let Some(index) = self.held.iter().position(|&held| held == direction) {
            self.held.remove(index);
        }
    }

    pub fn ring(&mut self) {
        self.wants_to_ring = true;
    }

    pub fn set_candle(&mut self) {
        self.wants_a_candle = true;
    }

    pub fn press_shade(&mut self) {
        self.shade_buttons += 1;
    }

    pub fn release_shade(&mut self) {
        self.shade_buttons = self.shade_buttons.saturating_sub(1);
    }

    /// For a key that was already down as play began: it counts as held, but not as a fresh tap.
    pub fn forget_taps(&mut self) {
        self.taps.clear();
        (self.wants_to_ring, self.wants_a_candle) = (false, false);
    }

    pub fn next_command(&mut self) -> Command {
        let pressed = self.taps.pop_front();
        // A key whose tap is still waiting must not act early by being held.
        let mut newest_first =
            self.held.iter().rev().copied().filter(|held| !self.taps.contains(held));
        let held = newest_first.next();
        let fallback = newest_first.find(|&older| Some(older) != held);
        Command {
            pressed,
            held,
            fallback,
            action: std::mem::take(&mut self.wants_to_ring),
            candle: std::mem::take(&mut self.wants_a_candle),
            shade: self.shade_buttons > 0 || self.is_shade_latched,
        }
    }
}
