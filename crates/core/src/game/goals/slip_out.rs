//! The town is lit already. Take every key, and get out.

use serde::Serialize;

use super::objective::Objective;
use crate::maze::Cell;
use crate::maze::Tile;
use crate::skiff::Skiff;
use crate::snapshot::GoalStatus;
use crate::world::World;

/// It has no state besides the keys, which are taken as bells are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SlipOut;

impl SlipOut {
    pub fn new(world: &mut World) -> Self {
        for lantern in world.geography.maze().find_by(Tile::is_lantern) {
            world.lights.light(lantern, 0, 0);
        }
        Self
    }
}

impl Objective for SlipOut {
    fn is_done(&self, world: &World) -> bool {
        world.geography.find(Tile::Key).all(|key| world.lights.spent.contains(key))
    }

    fn status(&self, world: &World) -> Option<GoalStatus> {
        let keys = world.geography.find(Tile::Key);
        let done = keys.clone().filter(|&key| world.lights.spent.contains(key)).count() as u32;
        Some(GoalStatus { done, total: keys.count() as u32, phase: 0 })
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        world.canals.tile(cell) == Tile::Key && !world.lights.spent.contains(cell)
    }
}
