//! The feel of steering: turns pressed early or late, quick taps, and instant reversal.

use serde::Serialize;

use super::canals::Canals;
use super::mover::GridMover;
use crate::command::Command;
use crate::maze::Direction;
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Tap {
    direction: Direction,
    ticks_left: u32,
}

/// Steers one mover for one player, and remembers turns that cannot be taken yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TurnBuffer {
    next_turn: Option<Tap>,
    /// Its time starts to run only once the turn before it is taken.
    turn_after: Option<Direction>,
    /// Set by a turn in this cell, so that a quick second tap is not mistaken for a late one.
    turned_here: bool,
}

impl TurnBuffer {
    /// Does what the command allows at once. Call before the mover advances.
    #[inline]
    pub fn take(
        &mut self,
        command: Command,
        mover: &mut GridMover,
        effort: u32,
        canals: &Canals,
        tuning: &Tuning,
    ) {
        if let Some(tap) = &mut self.next_turn {
            tap.ticks_left -= 1;
            if tap.ticks_left == 0 {
                self.forget_taps();
            }
        }
        if let Some(direction) = command.pressed {
            self.press(direction, mover, canals, tuning);
        }
        if !mover.is_moving() {
            if let Some(direction) = self.choose(command, mover, canals, tuning) {
                mover.heading = direction;
                mover.set_effort(effort, canals, tuning);
                self.turned_here = true;
            }
        } else if self.next_turn.is_none() && command.held == Some(mover.heading.opposite()) {
            mover.reverse(canals, tuning);
        }
    }

    /// Turns, carries on or stops. Returns whether the mover ran into a wall.
    pub fn at_centre(
        &mut self,
        command: Command,
        mover: &mut GridMover,
        canals: &Canals,
        tuning: &Tuning,
    ) -> bool {
        match self.choose(command, mover, canals, tuning) {
            Some(direction) => {
                self.turned_here = direction != mover.heading;
                mover.turn(direction, canals, tuning);
            }
            None if canals.exits(mover.cell).contains(mover.heading) => self.turned_here = false,
            None => mover.stop_at_centre(),
        }
        !mover.is_moving()
    }

    fn press(
        &mut self,
        direction: Direction,
        mover: &mut GridMover,
        canals: &Canals,
        tuning: &Tuning,
    ) {
        let tap = Some(Tap { direction, ticks_left: tuning.tap_memory });
        let waiting = self.next_turn.map(|tap| tap.direction);
        let is_reversal = direction == mover.heading.opposite();
        match waiting {
            _ if !mover.is_moving() => (self.next_turn, self.turn_after) = (tap, None),
            // The second half of a hairpin, or else a change of mind that must not wait.
            Some(first) if is_reversal && opens_next(first, mover, canals) => {
                self.turn_after = Some(direction)
            }
            _ if is_reversal => {
                self.forget_taps();
                mover.reverse(canals, tuning);
            }
            Some(_) if direction == mover.heading => self.turn_after = Some(direction),
            None if direction == mover.heading => {}
            _ if self.is_just_past(direction, mover, canals, tuning) => {
                self.forget_taps();
                self.turned_here = true;
                mover.turn(direction, canals, tuning);
            }
            _ => (self.next_turn, self.turn_after) = (tap, None),
        }
    }

    fn is_just_past(
        &self,
        opening: Direction,
        mover: &GridMover,
        canals: &Canals,
        tuning: &Tuning,
    ) -> bool {
        let grace = mover.speed() * tuning.late_turn as i32;
        !self.turned_here
            && (0..grace).contains(&mover.offset)
            && canals.exits(mover.cell).contains(opening)
    }

    /// A remembered tap comes first, then the newest held key, then the older one.
    fn choose(
        &mut self,
        command: Command,
        mover: &GridMover,
        canals: &Canals,
        tuning: &Tuning,
    ) -> Option<Direction> {
        let is_open = |direction: &Direction| canals.exits(mover.cell).contains(*direction);
        if let Some(tapped) = self.next_turn.map(|tap| tap.direction).filter(is_open) {
            let promote = |direction| Tap { direction, ticks_left: tuning.tap_memory };
            self.next_turn = self.turn_after.take().map(promote);
            return Some(tapped);
        }
        // Two opposite keys must not shuttle the mover to and fro against a wall.
        let fallback = command.fallback.filter(|&older| Some(older.opposite()) != command.held);
        command.held.filter(is_open).or(fallback.filter(is_open))
    }

    fn forget_taps(&mut self) {
        (self.next_turn, self.turn_after) = (None, None);
    }
}

/// Whether there is an opening this way at the very next centre.
fn opens_next(direction: Direction, mover: &GridMover, canals: &Canals) -> bool {
    let cell =
        if mover.offset < 0 { mover.cell } else { canals.neighbour(mover.cell, mover.heading) };
    canals.exits(cell).contains(direction)
}
