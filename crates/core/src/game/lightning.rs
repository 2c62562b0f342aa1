//! Lightning, which shows everything for a moment after a roll of thunder.

use crate::event::Event;
use crate::geometry::Point;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// Sets the next stroke for `gap` ticks from now.
pub fn brew(gap: u32, world: &mut World) {
    let strikes = world.tally.ticks + gap;
    world.sky_mut().glare = strikes..strikes + world.tuning.lightning_time;
}

pub fn update(gap: u32, world: &mut World) {
    let glare = world.sky_mut().glare.clone();
    match world.tally.ticks {
        clock if clock >= glare.end => brew(gap, world),
        clock if clock == glare.start => world.events.push(Event::LightningStruck),
        clock if clock + world.tuning.lightning_warning == glare.start => {
            world.events.push(Event::ThunderWarned)
        }
        _ => {}
    }
}

pub fn entity(world: &World) -> EntityView {
    let (clock, glare) =
        (world.tally.ticks, world.sky.as_ref().map_or(0..0, |sky| sky.glare.clone()));
    let is_near = clock + world.tuning.lightning_warning >= glare.start && clock < glare.end;
    let pose =
        if is_near { Pose::Lightning { has_struck: clock >= glare.start } } else { Pose::Absent };
    EntityView::at_rest(Point::ZERO, pose)
}
