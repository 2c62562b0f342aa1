//! Movement along the canals, shared by skiffs and hunters.

use serde::Serialize;

use super::canals::Canals;
use crate::geometry::{CELL, Point};
use crate::maze::{Cell, Direction, Directions, Tile};
use crate::tuning::Tuning;

const HALF_CELL: i32 = CELL / 2;

/// Under half a cell a tick, so that a tick passes at most one mark, and two movers closing
/// head-on cannot jump the gap in which they touch.
const TOP_SPEED: i32 = HALF_CELL - 1;

/// A point on the way at which something may have to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The middle of a cell, where turns are made.
    Centre,
    /// The line between two cells. The mover has just left this one.
    Edge { left: Cell },
}

/// Something that moves from cell to cell, and turns only at their centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GridMover {
    /// The cell whose centre is nearest.
    pub cell: Cell,
    pub heading: Direction,
    /// How far past the centre it is, along its heading. Negative while it approaches.
    pub offset: i32,
    /// Units a tick in still water.
    effort: i32,
    /// Units a tick here, with the current counted in.
    speed: i32,
}

impl GridMover {
    pub fn at_rest(cell: Cell, heading: Direction) -> Self {
        Self { cell, heading, offset: 0, effort: 0, speed: 0 }
    }

    pub fn position(&self) -> Point {
        self.cell.centre() + self.heading.step() * self.offset
    }

    pub fn speed(&self) -> i32 {
        self.speed
    }

    pub fn is_moving(&self) -> bool {
        self.speed != 0
    }

    pub fn velocity(&self) -> Point {
        self.heading.step() * self.speed
    }

    /// Along an open way from the centre of its cell.
    pub fn set_off(&mut self, heading: Direction, effort: u32, canals: &Canals, tuning: &Tuning) {
        self.heading = heading;
        self.set_effort(effort, canals, tuning);
    }

    /// Where it will be in this many cells, as far as its way is obvious.
    pub fn projected(mut self, cells: u32, canals: &Canals) -> Self {
        for _ in 0..if self.is_moving() { cells } else { 0 } {
            let ways = canals.exits(self.cell).without(self.heading.opposite());
            match ways.first() {
                _ if ways.contains(self.heading) => {}
                Some(only) if ways.len() == 1 => self.heading = only,
                _ => break,
            }
            self.cell = canals.neighbour(self.cell, self.heading);
        }
        Self::at_rest(self.cell, self.heading)
    }

    /// The exits that do not mean turning round, unless this is a dead end.
    pub fn onward(&self, canals: &Canals) -> Directions {
        let exits = canals.exits(self.cell);
        let onward = exits.without(self.heading.opposite());
        if onward.is_empty() { exits } else { onward }
    }

    #[inline]
    pub fn advance(&mut self, canals: &Canals, tuning: &Tuning) -> Option<Mark> {
        let next_mark = if self.offset < 0 { 0 } else { HALF_CELL };
        self.offset += self.speed;
        if self.offset < next_mark {
            return None;
        }
        Some(if next_mark == 0 { Mark::Centre } else { self.cross_edge(canals, tuning) })
    }

    fn cross_edge(&mut self, canals: &Canals, tuning: &Tuning) -> Mark {
        let left = self.cell;
        self.cell = canals.neighbour(left, self.heading);
        self.offset -= CELL;
        self.feel_current(canals, tuning);
        Mark::Edge { left }
    }

    pub fn set_effort(&mut self, percent: u32, canals: &Canals, tuning: &Tuning) {
        self.effort = tuning.speed(percent);
        self.feel_current(canals, tuning);
    }

    /// Distance already covered past the centre carries into the new heading, so corners cost no time.
    pub fn turn(&mut self, heading: Direction, canals: &Canals, tuning: &Tuning) {
        self.heading = heading;
        self.feel_current(canals, tuning);
    }

    /// Turns round on the spot, unless that would lead into a wall or a burrow.
    pub fn reverse(&mut self, canals: &Canals, tuning: &Tuning) {
        let back = self.heading.opposite();
        let is_open = match self.offset {
            1.. => canals.tile(self.cell).is_navigable(),
            _ => canals.exits(self.cell).contains(back),
        };
        if is_open {
            self.offset = -self.offset;
            self.turn(back, canals, tuning);
        }
    }

    /// Stops where it is, even between centres.
    pub fn hold_still(&mut self) {
        (self.effort, self.speed) = (0, 0);
    }

    pub fn stop_at_centre(&mut self) {
        *self = Self::at_rest(self.cell, self.heading);
    }

    /// Points this close together always lie on canals that meet, so no touch is through a wall.
    pub fn touches(&self, other: &Self, canals: &Canals, tuning: &Tuning) -> bool {
        self.is_within(tuning.touch_distance, other, canals)
    }

    /// In a straight line, which may cross a wall.
    pub fn is_within(&self, units: u32, other: &Self, canals: &Canals) -> bool {
        let gap = self.position().way_to(other.position(), canals.extent().in_units());
        gap.is_shorter_than(units as i32)
    }

    /// A cheap test for "too far to matter", by whole cells. It is true whenever [`Self::is_within`] is.
    #[inline]
    pub fn may_be_within(&self, units: u32, other: &Self, canals: &Canals) -> bool {
        // Each may be half a cell from its centre, and the edges wrap.
        let (cells, extent) = ((units / CELL as u32) as u16 + 1, canals.extent());
        let is_near = |gap: u16, side: u16| gap.min(side - gap) <= cells;
        is_near(self.cell.x.abs_diff(other.cell.x), extent.width)
            && is_near(self.cell.y.abs_diff(other.cell.y), extent.height)
    }

    fn feel_current(&mut self, canals: &Canals, tuning: &Tuning) {
        let speed = match canals.tile(self.cell) {
            Tile::Current(flow) if flow == self.heading => {
                self.effort * tuning.with_current as i32 / 100
            }
            Tile::Current(flow) if flow == self.heading.opposite() => {
                self.effort * tuning.against_current as i32 / 100
            }
            _ => self.effort,
        };
        self.speed = speed.min(TOP_SPEED);
    }
}
