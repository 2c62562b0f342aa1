//! An otter that has lost sight of a skiff often finds the way to it all the same.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use super::mood::Mood;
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

    fn steer(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) -> bool {
        let cunning = body.cunning.map_or(world.tuning.otter_cunning, u32::from);
        let is_searching =
            body.attention.mood == Mood::Searching && !body.attention.quarry.is_decoy;
        if is_searching && world.rng.chance(cunning) {
            let cells = skiffs.iter().map(|skiff| skiff.mover.cell);
            let nearest =
                cells.min_by_key(|&it| world.routes.distance(it, body.mover.cell, &world.canals));
            body.attention.quarry.cell = nearest.unwrap_or(body.attention.quarry.cell);
        }
        false
    }
}
