//! What hunters see: a candle first, and otherwise the nearest skiff that is in the light.

use super::candle::Candles;
use crate::hunters::{Hunter, Quarry};
use crate::skiff::Skiff;
use crate::world::World;

/// Hunters glance round this often, which is more than twice a cell.
pub const TICKS_BETWEEN_GLANCES: u32 = 4;
/// A hunter this few steps from a skiff goes straight for it, and no longer cuts ahead.
const POUNCE_STEPS: u32 = 3;

pub fn glance(hunters: &mut [Hunter], skiffs: &[Skiff], candles: &Candles, world: &mut World) {
    let last_glance = world.now - TICKS_BETWEEN_GLANCES;
    let seen = || skiffs.iter().filter(move |skiff| skiff.last_seen > Some(last_glance));
    if seen().next().is_none() && candles.cells().next().is_none() {
        return;
    }
    let range = world.tuning.alert_range;
    for (place, hunter) in hunters.iter_mut().enumerate() {
        let is_in_range =
            |&cell: &_| hunter.steps_if_watching(cell, world).is_some_and(|steps| steps <= range);
        if let Some(cell) = candles.cells().find(is_in_range) {
            hunter.see(Quarry { cell, aim: cell, is_candle: true }, world);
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
            hunter.see(Quarry { cell: skiff.mover.cell, aim, is_candle: false }, world);
        }
    }
}

/// The town's bells wake everything, and all that are out make for the last lantern.
pub fn wake_all(hunters: &mut [Hunter], last_lighter: &Skiff, world: &mut World) {
    let cell = last_lighter.mover.cell;
    for hunter in hunters {
        hunter.wake(world.now);
        if hunter.steps_if_watching(cell, world).is_some() {
            hunter.see(Quarry { cell, aim: cell, is_candle: false }, world);
        }
    }
}
