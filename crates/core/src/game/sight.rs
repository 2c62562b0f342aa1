//! What hunters see: a candle or a flame first, and otherwise the nearest skiff that is in the light.

use crate::hunters::{Hunter, Mood, Quarry};
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::world::World;

/// Hunters glance round this often, which is more than twice a cell.
pub const TICKS_BETWEEN_GLANCES: u32 = 4;
/// A hunter this few steps from a skiff goes straight for it, and no longer cuts ahead.
const POUNCE_STEPS: u32 = 3;

pub fn glance(
    hunters: &mut [Hunter],
    skiffs: &[Skiff],
    decoys: impl Iterator<Item = Cell> + Clone,
    world: &mut World,
) {
    let last_glance = world.now - TICKS_BETWEEN_GLANCES;
    let seen = || skiffs.iter().filter(move |skiff| skiff.last_seen > Some(last_glance));
    if seen().next().is_none() && decoys.clone().next().is_none() {
        return;
    }
    let range = world.tuning.alert_range;
    for (place, hunter) in hunters.iter_mut().enumerate() {
        let is_in_range =
            |&cell: &_| hunter.steps_if_watching(cell, world).is_some_and(|steps| steps <= range);
        if let Some(cell) = decoys.clone().find(is_in_range) {
            hunter.see(Quarry::decoy(cell), world);
            continue;
        }
        let distances = seen()
            .filter_map(|skiff| Some((hunter.steps_if_watching(skiff.mover.cell, world)?, skiff)));
        if let Some((steps, skiff)) =
            distances.min_by_key(|&(steps, _)| steps).filter(|it| it.0 <= range)
        {
            let lead =
                if place % 2 == 1 && steps > POUNCE_STEPS { world.tuning.cut_ahead } else { 0 };
            let aim = skiff.mover.projected(lead, &world.canals).cell;
            hunter.see(Quarry { cell: skiff.mover.cell, aim, is_decoy: false }, world);
        }
    }
}

/// Call after [`glance`]: what a hunter notices by its own senses comes before light, but not before a candle.
pub fn use_own_senses(
    hunters: &mut [Hunter],
    skiffs: &[Skiff],
    lit_hunters: &mut Vec<Cell>,
    world: &mut World,
) {
    let is_prey =
        |it: &&Hunter| it.can_be_struck() && world.is_lit_at(it.body.mover.cell, world.now);
    lit_hunters.extend(hunters.iter().filter(is_prey).map(|it| it.body.mover.cell));
    for hunter in hunters {
        let is_lured = hunter.body.attention.quarry.is_decoy
            && !matches!(hunter.mood(), Mood::Drowsy | Mood::Searching);
        if let Some(quarry) =
            hunter.notice(skiffs, lit_hunters, world).filter(|it| it.is_decoy || !is_lured)
        {
            hunter.see(quarry, world);
        }
    }
    lit_hunters.clear();
}

/// The town's bells, or a bellow, wake everything, and all that are out make for this cell.
pub fn wake_all(hunters: &mut [Hunter], cell: Cell, world: &mut World) {
    let phases_done = world.phases_done;
    for hunter in hunters.iter_mut().filter(|it| it.first_phase <= phases_done) {
        hunter.wake(world.now);
        if hunter.steps_if_watching(cell, world).is_some() {
            hunter.see(Quarry::skiff(cell), world);
        }
    }
}
