//! Skiffs and hunters meeting: a capsize, a shoo or a near miss.

use serde::Serialize;

use super::bell_wave::BellWaves;
use crate::event::Event;
use crate::hunters::{Hunter, HunterState};
use crate::skiff::Skiff;
use crate::world::World;

/// Any further by water, and a hunter that looks near is behind a wall.
const NEAR_STEPS: u32 = 2;

/// How close one hunter has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Closeness {
    is_near: bool,
    has_paid: bool,
}

/// Returns the skiff that is capsized, if one is. `closeness` has one for each hunter.
pub fn resolve<'a>(
    skiffs: &'a [Skiff],
    hunters: &mut [Hunter],
    closeness: &mut [Closeness],
    bell_waves: &mut BellWaves,
    world: &mut World,
) -> Option<&'a Skiff> {
    for (place, hunter) in hunters.iter_mut().enumerate() {
        let mut is_near = false;
        for skiff in skiffs {
            let (mover, reach) =
                (hunter.body.mover, skiff.tuning.near_distance.max(skiff.tuning.touch_distance));
            if !skiff.mover.is_within(reach, &mover, &world.canals) {
                continue;
            }
            match (hunter.state(), skiff.mover.touches(&mover, &world.canals, &skiff.tuning)) {
                (HunterState::Dazed { .. }, true) => bell_waves.shoo(hunter, world),
                (state, _) if !state.is_dangerous() => {}
                (_, true) => {
                    closeness.iter_mut().for_each(|it| it.is_near = false);
                    return Some(skiff);
                }
                _ => {
                    is_near |=
                        world.steps(skiff.mover.cell, mover.cell).is_some_and(|it| it <= NEAR_STEPS)
                }
            }
        }
        let closeness = &mut closeness[place];
        if std::mem::replace(&mut closeness.is_near, is_near) && !is_near {
            let is_first = !std::mem::replace(&mut closeness.has_paid, true);
            let points = world.earn_before_par(world.tuning.near_points * u32::from(is_first));
            world.events.push(Event::NearMiss { at: hunter.body.mover.position(), points });
            world.tally.near_misses += 1;
        }
    }
    None
}
