//! Skiffs and hunters meeting: a capsize, a shoo or a near miss. Also swans meeting other hunters.

use serde::Serialize;

use super::bell_wave::BellWaves;
use super::charms::CharmState;
use crate::event::Event;
use crate::hunters::{Hunter, HunterKind, HunterState, Mood};
use crate::skiff::Skiff;
use crate::world::World;

/// Any further by water, and a hunter that looks near is behind a wall.
const NEAR_STEPS: u32 = 2;

/// Which hunters are near a skiff, and which have paid for a near miss. They go by their place in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NearMisses {
    near: Vec<usize>,
    were_near: Vec<usize>,
    paid: Vec<usize>,
}

impl NearMisses {
    /// Allocates now, so that no tick has to.
    pub fn new(hunters: usize) -> Self {
        let [near, were_near, paid] = [(); 3].map(|()| Vec::with_capacity(hunters));
        Self { near, were_near, paid }
    }

    /// A near miss is a hunter that was near, and is so no longer. Each pays once.
    fn pay(&mut self, hunters: &[Hunter], world: &mut World) {
        for place in self.were_near.iter().filter(|place| !self.near.contains(place)) {
            let is_first = !self.paid.contains(place);
            self.paid.extend(is_first.then_some(place));
            let points = world.earn_before_par(world.tuning.near_points * u32::from(is_first));
            world
                .events
                .push(Event::NearMiss { at: hunters[*place].body.mover.position(), points });
            world.tally.near_misses += 1;
        }
        std::mem::swap(&mut self.near, &mut self.were_near);
        self.near.clear();
    }
}

/// What has capsized a skiff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Hunter(HunterKind),
    MothQueen,
}

/// Returns the place in the list of the skiff that is capsized, if one is. `charms` are empty, or one for each skiff.
pub fn resolve(
    skiffs: &mut [Skiff],
    charms: &mut [CharmState],
    hunters: &mut [Hunter],
    near_misses: &mut NearMisses,
    bell_waves: &mut BellWaves,
    world: &mut World,
) -> Option<(usize, Culprit)> {
    for (number, skiff) in skiffs.iter_mut().enumerate() {
        let (boat, reach) =
            (skiff.mover, skiff.tuning.near_distance.max(skiff.tuning.touch_distance));
        for (place, hunter) in hunters.iter_mut().enumerate() {
            let mover = &hunter.body.mover;
            if !boat.may_be_within(reach, mover, &world.canals)
                || !boat.is_within(reach, mover, &world.canals)
            {
                continue;
            }
            match (hunter.state(), boat.touches(mover, &world.canals, &skiff.tuning)) {
                (HunterState::Dazed { .. }, true) => bell_waves.shoo(hunter, world),
                (state, true) if state.is_flighty() && !skiff.shade.is_down => {
                    world.events.push(Event::MothScattered { at: mover.position() });
                    hunter.scatter(world.tuning.moth_rest, world);
                }
                (state, _) if !state.is_dangerous() => {}
                (_, true) => {
                    let charms = charms.get_mut(number);
                    if charms.is_some_and(|it| it.rescue(skiff, hunter, bell_waves, world)) {
                        continue;
                    }
                    near_misses.near.clear();
                    near_misses.were_near.clear();
                    return Some((number, Culprit::Hunter(hunter.kind)));
                }
                _ => {
                    let is_near =
                        world.steps(boat.cell, mover.cell).is_some_and(|it| it <= NEAR_STEPS);
                    if is_near && !near_misses.near.contains(&place) {
                        near_misses.near.push(place);
                    }
                }
            }
        }
    }
    near_misses.pay(hunters, world);
    None
}

/// A roused swan sends home any other swimmer that it touches.
pub fn strike(hunters: &mut [Hunter], world: &mut World) {
    for place in 0..hunters.len() {
        let swan = &hunters[place];
        if !swan.strikes_others() || swan.mood() != Mood::Roused {
            continue;
        }
        let swan = swan.body.mover;
        for other in hunters.iter_mut().filter(|it| it.can_be_struck()) {
            if swan.touches(&other.body.mover, &world.canals, &world.tuning) {
                world.events.push(Event::SwanStruck { at: other.body.mover.position() });
                other.dive(world);
            }
        }
    }
}
