//! All that one frame of a district is drawn from.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_core::night::{Boat, Weather};
use skiffwick_core::snapshot::{EntityView, HunterPose, Pose, SkiffPose, Snapshot};
use skiffwick_core::tuning::Tuning;

use super::animation::Body;
use super::animations::EntityAnimations;
use super::boat_sprites::BoatSprites;
use super::moments::Moments;
use super::params::DrawParams;
use super::time::mix;
use crate::town::Camera;

/// One frame of a district, as one camera sees it.
#[derive(Clone, Copy)]
pub struct DistrictFrame<'a> {
    pub chart: &'a Chart,
    pub tuning: &'a Tuning,
    pub camera: &'a Camera,
    pub params: &'a DrawParams<'a>,
    pub now: &'a Snapshot,
    pub animations: &'a EntityAnimations,
    pub moments: &'a Moments,
    pub weather: Weather,
    pub boat: Boat,
}

impl<'a> DistrictFrame<'a> {
    /// The stage's clock, which stops while play holds, as far between ticks as the bodies are.
    pub fn clock(self) -> f32 {
        let DrawParams { before, now, between, .. } = *self.params;
        mix(before.status.clock as f32, now.status.clock as f32, between)
    }

    /// The second player keeps a hull of their own, by which they are told apart.
    pub fn boat_sprites(self, player: u8) -> BoatSprites {
        BoatSprites::of(player).in_boat(if player == 0 { self.boat } else { Boat::Skiff })
    }

    pub fn visible_tiles(self) -> impl Iterator<Item = (Tile, Cell)> {
        self.camera.visible_cells().map(move |cell| (self.chart.tile(cell), cell))
    }

    pub fn bodies(self) -> impl Iterator<Item = (&'a EntityView, Body)> {
        self.animations.bodies(self.params)
    }

    pub fn skiffs(self) -> impl Iterator<Item = (SkiffPose, Body)> {
        self.bodies().filter_map(move |(entity, body)| match entity.pose {
            Pose::Skiff(pose) => Some((self.animations.seen.steadied(pose), body)),
            _ => None,
        })
    }

    pub fn hunters(self) -> impl Iterator<Item = (HunterPose, Body)> {
        self.bodies().filter_map(|(entity, body)| match entity.pose {
            Pose::Hunter(pose) => Some((pose, body)),
            _ => None,
        })
    }
}
