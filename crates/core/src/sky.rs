//! What shows or hides a skiff besides lanterns: beams, lightning, fireflies, fog and the lee of a ferry.

use std::ops::Range;

use serde::Serialize;

use crate::geometry::{Angle, CELL, Point};
use crate::maze::Tile;

/// A lighthouse's beam. It is a pure function of the clock, so that views and bots can foresee it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Beam {
    /// In cells.
    pub reach: u8,
    /// Clockwise, in steps of an [`Angle`] a tick.
    pub turn: i8,
}

impl Beam {
    /// It widens by one unit on each side for this many of its length.
    pub const NARROWNESS: i32 = 5;

    /// Where it points, if it pointed along `first` when the clock read 0.
    pub fn angle(self, first: Angle, clock: u32) -> Angle {
        first.turned((clock % Angle::FULL_TURN as u32) as i32 * i32::from(self.turn))
    }

    /// `gap` is the way from the lamp to the point.
    pub fn covers(self, gap: Point, angle: Angle) -> bool {
        let axis = angle.vector(CELL);
        let (along, across) = (gap.dot(axis), gap.dot(Point::new(-axis.y, axis.x)).abs());
        gap.is_shorter_than(i32::from(self.reach) * CELL)
            && across * i64::from(Self::NARROWNESS) < along
    }
}

/// A beam in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Lighthouse {
    pub at: Point,
    pub first_angle: Angle,
    pub beam: Beam,
}

/// A moving circle of cover, or of light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Shelter {
    pub at: Point,
    pub velocity: Point,
    pub radius: i32,
}

/// How a place stands to the light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) enum Exposure {
    #[default]
    Dark,
    /// In fog, or beside a ferry.
    Sheltered,
    Lit,
    InBeam,
}

impl Exposure {
    pub fn shows(self) -> bool {
        matches!(self, Self::Lit | Self::InBeam)
    }
}

/// The light and the cover that move over a district.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Sky {
    pub lighthouses: Vec<Lighthouse>,
    pub fog: Vec<Shelter>,
    pub ferries: Vec<Shelter>,
    /// Of fireflies, which show what is within them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub swarms: Vec<Shelter>,
    /// The times on the clock at which everything shows.
    pub glare: Range<u32>,
}

impl Sky {
    /// `is_lit` says whether a lantern shows that place. `ahead` is how many ticks past `clock` to look.
    pub fn exposure(
        &self,
        at: Point,
        tile: Tile,
        is_lit: bool,
        clock: u32,
        ahead: u32,
        world: Point,
    ) -> Exposure {
        let shelters = |it: &Shelter| {
            let centre = (it.at + it.velocity * ahead as i32).wrapped(world);
            centre.way_to(at.wrapped(world), world).is_shorter_than(it.radius)
        };
        let sweeps = |it: &Lighthouse| {
            it.beam.covers(at - it.at, it.beam.angle(it.first_angle, clock + ahead))
        };
        match tile {
            Tile::Bridge | Tile::Reeds => Exposure::Dark,
            _ if self.fog.iter().chain(&self.ferries).any(shelters) => Exposure::Sheltered,
            _ if self.lighthouses.iter().any(sweeps) => Exposure::InBeam,
            _ if is_lit || self.glare.contains(&(clock + ahead)) => Exposure::Lit,
            _ if self.swarms.iter().any(shelters) => Exposure::Lit,
            _ => Exposure::Dark,
        }
    }
}
