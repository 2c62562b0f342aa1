//! Movement along the canals, shared by skiffs and hunters.

use crate::chart::Chart;
use crate::geometry::{CELL, Point};
use crate::maze::{Cell, Direction, Directions, Extent, Tile};
use crate::snapshot::{EntityView, Pose};
use crate::tuning::Tuning;

const HALF_CELL: i32 = CELL / 2;

/// Under half a cell a tick, so that a tick passes at most one mark, and two swimmers closing
/// head-on cannot jump the gap in which they touch.
const TOP_SPEED: i32 = HALF_CELL - 1;

/// A point on the way at which something may have to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The middle of a cell, where turns are made.
    Centre,
    /// The line between two cells. The swimmer has just left this one.
    Edge { left: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swimmer {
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

impl Swimmer {
    pub fn moored(cell: Cell, heading: Direction) -> Self {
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

    pub fn entity(&self, pose: Pose) -> EntityView {
        let velocity = self.heading.step() * self.speed;
        EntityView { at: self.position(), velocity, facing: self.heading.angle(), pose }
    }

    /// The exits that do not mean turning round, unless this is a dead end.
    pub fn onward(&self, chart: &Chart) -> Directions {
        let exits = chart.exits(self.cell);
        let onward = exits.without(self.heading.opposite());
        if onward.is_empty() { exits } else { onward }
    }

    #[inline]
    pub fn advance(&mut self, chart: &Chart, tuning: &Tuning) -> Option<Mark> {
        let next_mark = if self.offset < 0 { 0 } else { HALF_CELL };
        self.offset += self.speed;
        if self.offset < next_mark {
            return None;
        }
        Some(if next_mark == 0 { Mark::Centre } else { self.cross_edge(chart, tuning) })
    }

    /// Kept out of line, so that the ten ticks in eleven that do not need it stay short.
    #[inline(never)]
    fn cross_edge(&mut self, chart: &Chart, tuning: &Tuning) -> Mark {
        let left = self.cell;
        self.cell = chart.neighbour(left, self.heading);
        self.offset -= CELL;
        self.feel_current(chart, tuning);
        Mark::Edge { left }
    }

    pub fn set_effort(&mut self, percent: u32, chart: &Chart, tuning: &Tuning) {
        self.effort = tuning.speed(percent);
        self.feel_current(chart, tuning);
    }

    /// Distance already covered past the centre carries into the new heading, so corners cost no time.
    pub fn turn(&mut self, heading: Direction, chart: &Chart, tuning: &Tuning) {
        self.heading = heading;
        self.feel_current(chart, tuning);
    }

    /// Turns round on the spot, unless that would lead into a wall or a burrow.
    pub fn reverse(&mut self, chart: &Chart, tuning: &Tuning) {
        let back = self.heading.opposite();
        let is_open = match self.offset {
            1.. => chart.tile(self.cell).is_navigable(),
            _ => chart.exits(self.cell).contains(back),
        };
        if is_open {
            self.offset = -self.offset;
            self.turn(back, chart, tuning);
        }
    }

    /// Stops where it is, even between centres.
    pub fn hold_still(&mut self) {
        (self.effort, self.speed) = (0, 0);
    }

    pub fn stop_at_centre(&mut self) {
        *self = Self::moored(self.cell, self.heading);
    }

    /// Whether the two are in the same or adjoining cells: a cheap test that spares [`Self::touches`].
    #[inline]
    pub fn is_beside(&self, other: &Self, extent: Extent) -> bool {
        let is_near =
            |a: u16, b: u16, size: u16| a.abs_diff(b).wrapping_sub(2) >= size.saturating_sub(3);
        is_near(self.cell.x, other.cell.x, extent.width)
            && is_near(self.cell.y, other.cell.y, extent.height)
    }

    /// Points this close together always lie on canals that meet, so no touch is through a wall.
    pub fn touches(&self, other: &Self, chart: &Chart, tuning: &Tuning) -> bool {
        let gap = self.position().way_to(other.position(), chart.extent().in_units());
        gap.is_shorter_than(tuning.touch_distance as i32)
    }

    fn feel_current(&mut self, chart: &Chart, tuning: &Tuning) {
        let speed = match chart.tile(self.cell) {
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
