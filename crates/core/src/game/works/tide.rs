//! The tide, which drains the flats and floods them again. It is a pure function of the clock.

use crate::event::Event;
use crate::geometry::Point;
use crate::maze::Tile;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// Whether it is high, and the ticks until it turns.
fn state(world: &World) -> (bool, u32) {
    let (high, period) = (world.tuning.tide_high, world.tuning.tide_high + world.tuning.tide_low);
    match world.tally.ticks % period {
        time if time < high => (true, high - time),
        time => (false, period - time),
    }
}

pub fn update(world: &mut World) {
    let (is_high, ticks_left) = state(world);
    if is_high && ticks_left == world.tuning.tide_warning {
        world.events.push(Event::TideTurning);
    }
    if ticks_left == if is_high { world.tuning.tide_high } else { world.tuning.tide_low } {
        world.events.push(if is_high { Event::TideFlooded } else { Event::TideEbbed });
        world
            .geography
            .clone()
            .find(Tile::TideFlat)
            .for_each(|flat| world.set_closed(flat, !is_high));
    }
}

pub fn entity(world: &World) -> EntityView {
    let (is_high, ticks_left) = state(world);
    let is_turning = ticks_left <= world.tuning.tide_warning;
    EntityView::at_rest(
        Point::ZERO,
        Pose::Tide { is_high, is_turning, turns_at: world.tally.ticks + ticks_left },
    )
}
