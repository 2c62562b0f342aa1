//! What all set pieces share: three phases, each over when its marks are done.

use crate::event::Event;
use crate::goal::PHASES;
use crate::maze::{Cell, Tile};
use crate::snapshot::GoalStatus;
use crate::world::World;

/// Returns whether a phase has just ended.
pub fn advance_phase(world: &mut World) -> bool {
    if world.phases_done == PHASES || world.live_marks().next().is_some() {
        return false;
    }
    world.phases_done += 1;
    let phase = world.phases_done;
    world.events.extend((phase < PHASES).then_some(Event::PhaseBegan { phase }));
    true
}

pub fn status(world: &World) -> GoalStatus {
    let phase = world.phases_done.min(PHASES - 1);
    let total = world.geography.find(Tile::MARKS[usize::from(phase)]).count() as u32;
    GoalStatus { done: total - world.live_marks().count() as u32, total, phase }
}

/// Where the set piece's centrepiece stands.
pub fn centre(tile: Tile, world: &World) -> Cell {
    world.geography.find(tile).next().expect("the centrepiece is what sets the goal")
}

/// `ticks`, less a fifth for each phase that is over.
pub fn hastened(ticks: u32, world: &World) -> u32 {
    (ticks * (5 - u32::from(world.phases_done)) / 5).max(1)
}

pub fn is_beside(one: Cell, other: Cell) -> bool {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}
