//! What wins a district.

use crate::maze::{Cell, Tile};
use crate::skiff::Skiff;
use crate::world::World;

/// The condition for winning a district.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    LightEveryLantern,
    /// Light every lantern, and then row to a gate.
    ReachTheGate,
}

impl Goal {
    #[inline]
    pub(crate) fn is_met(self, skiffs: &[Skiff], world: &World) -> bool {
        let is_at_gate = |skiff: &Skiff| world.canals.tile(skiff.mover.cell) == Tile::Gate;
        match self {
            Self::LightEveryLantern => world.lights.dark_count() == 0,
            Self::ReachTheGate => world.lights.dark_count() == 0 && skiffs.iter().any(is_at_gate),
        }
    }

    /// Whether rowing to this cell brings the goal nearer. Bots steer by it.
    pub(crate) fn is_target(self, cell: Cell, world: &World) -> bool {
        match self {
            Self::ReachTheGate if world.lights.dark_count() == 0 => {
                world.canals.tile(cell) == Tile::Gate
            }
            Self::LightEveryLantern | Self::ReachTheGate => world.is_dark_lantern(cell),
        }
    }

    /// Whether reaching the next target wins.
    pub(crate) fn is_one_target_away(self, world: &World) -> bool {
        match self {
            Self::LightEveryLantern => world.lights.dark_count() == 1,
            Self::ReachTheGate => world.lights.dark_count() == 0,
        }
    }
}
