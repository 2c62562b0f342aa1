//! The otter often takes the shortest way to the nearest skiff.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use crate::maze::{Direction, Directions};
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// An otter's state: it remembers nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Otter;

impl Behaviour for Otter {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.otter_speed
    }

    fn choose_way(
        &self,
        body: &Body,
        ways: Directions,
        skiffs: &[Skiff],
        world: &mut World,
    ) -> Option<Direction> {
        if !world.rng.chance(body.cunning.map_or(world.tuning.otter_cunning, u32::from)) {
            return None;
        }
        let (cell, World { routes, canals, .. }) = (body.mover.cell, world);
        let cells = skiffs.iter().map(|skiff| skiff.mover.cell);
        let nearest = cells.min_by_key(|&skiff| routes.distance(skiff, cell, canals))?;
        routes.towards(nearest, cell, ways, canals)
    }
}
