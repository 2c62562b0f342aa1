//! The four ways across a grid, and sets of them.

use serde::Serialize;

use crate::geometry::{Angle, Point};
use crate::rng::Rng;

/// One of the four ways across a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// In clockwise order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }

    /// One unit this way.
    pub const fn step(self) -> Point {
        [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)][self as usize]
    }

    pub const fn angle(self) -> Angle {
        Angle::new(self as i32 * Angle::FULL_TURN / 4)
    }
}

/// A set of directions, such as the walls or the exits of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);

    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | (1 << direction as u8))
    }

    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn first(self) -> Option<Direction> {
        if self.is_empty() {
            None
        } else {
            Some(Direction::ALL[self.0.trailing_zeros() as usize % 4])
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let direction = self.first()?;
            self.0 &= self.0 - 1;
            Some(direction)
        })
    }

    pub fn filter(self, mut keep: impl FnMut(Direction) -> bool) -> Self {
        self.iter().filter(|&direction| keep(direction)).collect()
    }

    /// Rolls the rng only when there is a choice.
    pub fn pick(self, rng: &mut Rng) -> Option<Direction> {
        match self.len() {
            0 | 1 => self.first(),
            choices => self.iter().nth(rng.below(choices) as usize),
        }
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, Self::with)
    }
}
