//! The usual goal: light every lantern.

use serde::Serialize;

use super::objective::Objective;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::GoalStatus;
use crate::world::World;

/// It has no state besides the lights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EveryLantern;

impl EveryLantern {
    pub fn new(_: &mut World) -> Self {
        Self
    }
}

impl Objective for EveryLantern {
    fn is_done(&self, world: &World) -> bool {
        world.lights.dark_count() == 0
    }

    fn status(&self, _: &World) -> Option<GoalStatus> {
        None
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        world.is_dark_lantern(cell)
    }
}
