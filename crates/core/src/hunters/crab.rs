//! A drowsy crab wanders among dark lanterns, and otherwise makes for the nearest.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use crate::maze::{Direction, Directions};
use crate::tuning::Tuning;
use crate::world::{World, is_dark_lantern};

/// A crab's state: it remembers nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Crab;

impl Behaviour for Crab {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.crab_speed
    }

    fn choose_way(&self, body: &Body, ways: Directions, world: &mut World) -> Option<Direction> {
        let cell = body.mover.cell;
        let adjoining = ways.filter(|way| world.is_dark_lantern(world.canals.neighbour(cell, way)));
        if !adjoining.is_empty() || world.lights.dark_count() == 0 {
            return adjoining.pick(&mut world.rng);
        }
        let mut beyond = world.routes.explore(cell, ways, &world.canals).skip(1);
        beyond.find(|it| is_dark_lantern(it.cell, &world.canals, &world.lights.spent))?.first_step
    }
}
