//! What one goal decides for itself.

use super::phases;
use crate::geometry::Point;
use crate::goal::PHASES;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::{GoalStatus, Snapshot};
use crate::world::World;

/// What a goal asks of a skiff's lamp just now. Bots that use the shade heed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LampAdvice {
    AsYouLike,
    Uncover,
    Cover,
}

/// The rules of one goal. The implementing type is its state. The defaults are those of a set piece.
pub trait Objective {
    /// Called on each tick until it is done, after the skiffs have moved.
    fn update(&mut self, _skiffs: &mut [Skiff], _hunters: &mut [Hunter], _world: &mut World) {}

    /// Once it is, the run for the gate begins.
    fn is_done(&self, world: &World) -> bool {
        world.phases_done == PHASES
    }

    /// Whether it is done at the gate, so that no run for it follows.
    fn ends_at_the_gate(&self) -> bool {
        false
    }

    /// Whether something of its own capsizes this skiff.
    fn catches(&self, _skiff: &Skiff) -> bool {
        false
    }

    /// A phase of a set piece is over, which may be the last.
    fn after_phase(&mut self, _world: &mut World) {}

    /// The skiffs and hunters have gone back to the start.
    fn after_capsize(&mut self, _world: &mut World) {}

    fn status(&self, world: &World) -> Option<GoalStatus> {
        Some(phases::status(world))
    }

    /// Adds its entities, of which there are always as many.
    fn show(&self, _skiffs: &[Skiff], _world: &World, _snapshot: &mut Snapshot) {}

    /// Whether rowing to this cell brings the goal nearer. Bots steer by it.
    fn is_target(&self, cell: Cell, skiff: &Skiff, world: &World) -> bool;

    /// Where the thing that [`Self::catches`] is, and its speed in units a tick. Bots keep clear of it.
    fn threat(&self) -> Option<(Point, i32)> {
        None
    }

    fn lamp_advice(&self, _skiff: &Skiff, _world: &World) -> LampAdvice {
        LampAdvice::AsYouLike
    }
}
