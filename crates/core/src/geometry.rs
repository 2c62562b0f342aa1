//! Whole-number time, positions and angles.

use std::ops::{Add, Mul, Sub};

use serde::Serialize;

pub const TICKS_PER_SECOND: u32 = 60;

/// A tick that never comes.
pub(crate) const NEVER: u32 = u32::MAX;

/// Units across one cell. At this size every whole percentage of the skiff's speed is exact.
pub const CELL: i32 = 12_000;

/// A position or a velocity in units, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn length_squared(self) -> i64 {
        i64::from(self.x).pow(2) + i64::from(self.y).pow(2)
    }

    pub fn length(self) -> i32 {
        self.length_squared().isqrt() as i32
    }

    pub fn is_shorter_than(self, length: i32) -> bool {
        self.length_squared() < i64::from(length).pow(2)
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Multiplies by `numerator / denominator`, rounding towards zero.
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |v| (i64::from(v) * i64::from(numerator) / i64::from(denominator)) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length().max(1))
    }

    /// The same place, inside a world of this size whose opposite edges meet.
    pub fn wrapped(self, world: Self) -> Self {
        // Division is slow, and nearly every point is inside already.
        let wrap = |place: i32, size: i32| {
            if (0..size).contains(&place) { place } else { place.rem_euclid(size) }
        };
        Self::new(wrap(self.x, world.x), wrap(self.y, world.y))
    }

    /// The shortest way to `other`, which may be over an edge. Both must lie inside the world.
    pub fn way_to(self, other: Self, world: Self) -> Self {
        let shortest = |gap: i32, size: i32| match gap {
            _ if gap > size / 2 => gap - size,
            _ if gap < -size / 2 => gap + size,
            _ => gap,
        };
        Self::new(shortest(other.x - self.x, world.x), shortest(other.y - self.y, world.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Clockwise from pointing right, in sixths of a degree: ten degrees a second is one step a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Angle(u16);

impl Angle {
    pub const FULL_TURN: i32 = 2160;

    pub const fn new(steps: i32) -> Self {
        Self(steps.rem_euclid(Self::FULL_TURN) as u16)
    }

    pub const fn steps(self) -> i32 {
        self.0 as i32
    }

    pub const fn turned(self, steps: i32) -> Self {
        Self::new(self.steps() + steps)
    }

    /// A vector of this length that points along the angle.
    pub fn vector(self, length: i32) -> Point {
        Point::new(self.turned(Self::FULL_TURN / 4).sine_of(length), self.sine_of(length))
    }

    /// Bhaskara's rational approximation, which is within 0.2% and needs no table.
    fn sine_of(self, length: i32) -> i32 {
        let half = i64::from(Self::FULL_TURN / 2);
        let steps = i64::from(self.steps());
        let arch = (steps % half) * (half - steps % half);
        let size = (16 * arch * i64::from(length) / (5 * half * half - 4 * arch)) as i32;
        if steps < half { size } else { -size }
    }
}
