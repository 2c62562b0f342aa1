//! The feel of steering: turns pressed early or late, quick taps, and instant reversal.

use super::swimmer::Swimmer;
use crate::chart::Chart;
use crate::command::Command;
use crate::maze::Direction;
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tap {
    direction: Direction,
    ticks_left: u32,
}

/// Steers one swimmer for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Helm {
    next_turn: Option<Tap>,
    /// Its time starts to run only once the turn before it is taken.
    turn_after: Option<Direction>,
    /// Set by a turn in this cell, so that a quick second tap is not mistaken for a late one.
    turned_here: bool,
}

impl Helm {
    /// Does what the command allows at once. Call before the swimmer advances.
    #[inline]
    pub fn take(
        &mut self,
        command: Command,
        swimmer: &mut Swimmer,
        effort: u32,
        chart: &Chart,
        tuning: &Tuning,
    ) {
        if let Some(tap) = &mut self.next_turn {
            tap.ticks_left -= 1;
            if tap.ticks_left == 0 {
                self.forget_taps();
            }
        }
        if let Some(direction) = command.pressed {
            self.press(direction, swimmer, chart, tuning);
        }
        if !swimmer.is_moving() {
            if let Some(direction) = self.choose(command, swimmer, chart, tuning) {
                swimmer.heading = direction;
                swimmer.set_effort(effort, chart, tuning);
                self.turned_here = true;
            }
        } else if self.next_turn.is_none() && command.held == Some(swimmer.heading.opposite()) {
            swimmer.reverse(chart, tuning);
        }
    }

    /// Turns, carries on or stops. Returns whether the swimmer ran into a wall.
    pub fn at_centre(
        &mut self,
        command: Command,
        swimmer: &mut Swimmer,
        chart: &Chart,
        tuning: &Tuning,
    ) -> bool {
        match self.choose(command, swimmer, chart, tuning) {
            Some(direction) => {
                self.turned_here = direction != swimmer.heading;
                swimmer.turn(direction, chart, tuning);
            }
            None if chart.exits(swimmer.cell).contains(swimmer.heading) => self.turned_here = false,
            None => swimmer.stop_at_centre(),
        }
        !swimmer.is_moving()
    }

    fn press(
        &mut self,
        direction: Direction,
        swimmer: &mut Swimmer,
        chart: &Chart,
        tuning: &Tuning,
    ) {
        let tap = Some(Tap { direction, ticks_left: tuning.tap_memory });
        let waiting = self.next_turn.map(|tap| tap.direction);
        let is_reversal = direction == swimmer.heading.opposite();
        match waiting {
            _ if !swimmer.is_moving() => (self.next_turn, self.turn_after) = (tap, None),
            // The second half of a hairpin, or else a change of mind that must not wait.
            Some(first) if is_reversal && opens_next(first, swimmer, chart) => {
                self.turn_after = Some(direction)
            }
            _ if is_reversal => {
                self.forget_taps();
                swimmer.reverse(chart, tuning);
            }
            Some(_) if direction == swimmer.heading => self.turn_after = Some(direction),
            None if direction == swimmer.heading => {}
            _ if self.is_just_past(direction, swimmer, chart, tuning) => {
                self.forget_taps();
                self.turned_here = true;
                swimmer.turn(direction, chart, tuning);
            }
            _ => (self.next_turn, self.turn_after) = (tap, None),
        }
    }

    fn is_just_past(
        &self,
        opening: Direction,
        swimmer: &Swimmer,
        chart: &Chart,
        tuning: &Tuning,
    ) -> bool {
        let grace = swimmer.speed() * tuning.late_turn as i32;
        !self.turned_here
            && (0..grace).contains(&swimmer.offset)
            && chart.exits(swimmer.cell).contains(opening)
    }

    /// A remembered tap comes first, then the newest held key, then the older one.
    fn choose(
        &mut self,
        command: Command,
        swimmer: &Swimmer,
        chart: &Chart,
        tuning: &Tuning,
    ) -> Option<Direction> {
        let is_open = |direction: &Direction| chart.exits(swimmer.cell).contains(*direction);
        if let Some(tapped) = self.next_turn.map(|tap| tap.direction).filter(is_open) {
            let promote = |direction| Tap { direction, ticks_left: tuning.tap_memory };
            self.next_turn = self.turn_after.take().map(promote);
            return Some(tapped);
        }
        // Two opposite keys must not shuttle the swimmer to and fro against a wall.
        let fallback = command.fallback.filter(|&older| Some(older.opposite()) != command.held);
        command.held.filter(is_open).or(fallback.filter(is_open))
    }

    fn forget_taps(&mut self) {
        (self.next_turn, self.turn_after) = (None, None);
    }
}

/// Whether there is an opening this way at the very next centre.
fn opens_next(direction: Direction, swimmer: &Swimmer, chart: &Chart) -> bool {
    let cell = if swimmer.offset < 0 {
        swimmer.cell
    } else {
        chart.neighbour(swimmer.cell, swimmer.heading)
    };
    chart.exits(cell).contains(direction)
}
