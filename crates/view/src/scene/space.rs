//! Positions in cells and headings in turns, as floats.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use skiffwick_core::geometry::{Angle, CELL, Point};
use skiffwick_core::maze::{Cell, Direction};

/// A position or an offset in cells, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

pub const fn up(cells: f32) -> Vector {
    xy(0.0, -cells)
}

pub fn in_cells(units: i32) -> f32 {
    units as f32 / CELL as f32
}

impl Vector {
    pub const ZERO: Self = xy(0.0, 0.0);

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn heading(self) -> Heading {
        Heading(self.y.atan2(self.x) / TAU)
    }

    /// The cell of a position that lies inside the maze.
    pub fn cell(self) -> Cell {
        Cell::new(self.x as u16, self.y as u16)
    }

    pub fn to_point(self) -> Point {
        Point::new((self.x * CELL as f32) as i32, (self.y * CELL as f32) as i32)
    }
}

impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        xy(in_cells(point.x), in_cells(point.y))
    }
}

impl From<Cell> for Vector {
    fn from(cell: Cell) -> Self {
        xy(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

/// Turns clockwise from pointing right. Whole turns make no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading(pub f32);

impl Heading {
    pub fn turned(self, turns: f32) -> Self {
        Self(self.0 + turns)
    }

    /// The shorter way round to `other`, from -0.5 to 0.5.
    pub fn gap_to(self, other: Self) -> f32 {
        0.5 - (self.0 - other.0 + 0.5).rem_euclid(1.0)
    }

    /// Goes a fraction of the way to `other`.
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        Self((self.0 + self.gap_to(other) * fraction).rem_euclid(1.0))
    }

    pub fn ahead(self, cells: f32) -> Vector {
        let (sine, cosine) = (self.0 * TAU).sin_cos();
        xy(cosine, sine) * cells
    }

    /// An offset at a right angle, clockwise.
    pub fn sideways(self, cells: f32) -> Vector {
        self.turned(0.25).ahead(cells)
    }

    /// Which of `steps` evenly spaced headings is nearest.
    pub fn step(self, steps: u16) -> u16 {
        ((self.0 * f32::from(steps)).round() as i32).rem_euclid(steps.into()) as u16
    }

    pub fn nearest_direction(self) -> Direction {
        Direction::ALL[usize::from(self.step(4))]
    }
}

impl From<Angle> for Heading {
    fn from(angle: Angle) -> Self {
        Self(angle.steps() as f32 / Angle::FULL_TURN as f32)
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        direction.angle().into()
    }
}
