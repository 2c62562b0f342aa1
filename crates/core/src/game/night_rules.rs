//! The long night's part in a tick: its weather, its charms and its reward.

use serde::Serialize;

use super::bell_wave::BellWaves;
use super::candle::Candles;
use super::charms::{CharmState, Reach};
use super::weather::WeatherState;
use crate::event::Event;
use crate::geometry::Point;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::night::{Night, Reward};
use crate::skiff::Skiff;
use crate::snapshot::Snapshot;
use crate::world::World;

/// What a district of the long night has that no other has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NightRules {
    weather: WeatherState,
    /// One for each skiff. All carry the same charms.
    pub charms: Vec<CharmState>,
    reward: Option<Reward>,
}

impl NightRules {
    pub fn new(night: &Night, skiffs: &[Skiff], world: &mut World) -> Self {
        skiffs.iter().for_each(|skiff| add_bells(world.tuning.opening_bells, skiff, world));
        Self {
            weather: WeatherState::new(night.canal.weather, world),
            charms: skiffs.iter().map(|_| CharmState::new(night.charms, world)).collect(),
            reward: night.canal.reward,
        }
    }

    /// Call last in a tick, so that the charms can answer all that has happened in it.
    pub fn update(
        &mut self,
        skiffs: &mut [Skiff],
        hunters: &mut [Hunter],
        bell_waves: &mut BellWaves,
        candles: &mut Candles,
        world: &mut World,
    ) {
        self.weather.update(&mut skiffs[0], world);
        for (skiff, charms) in skiffs.iter_mut().zip(&mut self.charms) {
            let haste = self.weather.haste(skiff.mover.heading, world);
            skiff.set_haste(haste * charms.haste(skiff, world) / 100, world);
            charms.update(&mut Reach { skiff, hunters, bell_waves, candles, world });
        }
        // The list grows as it is read, which is how one charm sets off another.
        let mut answered = 0;
        while let Some(&event) = world.events.get(answered) {
            let place = concerned(event, skiffs, world);
            let reach =
                &mut Reach { skiff: &mut skiffs[place], hunters, bell_waves, candles, world };
            self.charms[place].answer(event, reach);
            answered += 1;
        }
    }

    pub fn decoys(&self) -> impl Iterator<Item = Cell> + Clone {
        self.charms.iter().filter_map(CharmState::decoy).chain(self.weather.decoy())
    }

    pub fn pay_reward(&self, skiffs: &[Skiff], world: &mut World) {
        match self.reward {
            Some(Reward::Points) => world.earn(world.tuning.reward_points),
            Some(Reward::SpareBoat) => world.purse.add_boat(&world.tuning, &mut world.events),
            Some(Reward::Bells) => {
                skiffs.iter().for_each(|it| add_bells(world.tuning.bell_capacity, it, world))
            }
            // The next night counts it.
            Some(Reward::Hook) | None => {}
        }
    }

    pub fn show(&self, world: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities([self.weather.entity(world)]);
        snapshot.add_entities(self.charms.iter().map(CharmState::entity));
    }
}

fn add_bells(count: u32, skiff: &Skiff, world: &mut World) {
    (0..count).for_each(|_| _ = world.purse.add_bell(skiff.player, &world.tuning));
}

/// The place in the list of the skiff whose charms answer an event: its player's, or else the nearest.
fn concerned(event: Event, skiffs: &[Skiff], world: &World) -> usize {
    let nearest = |at: Point| {
        let size = world.canals.extent().in_units();
        (0..skiffs.len())
            .min_by_key(|&it| skiffs[it].mover.position().way_to(at, size).length_squared())
    };
    let place = match event {
        Event::Unshaded { player } | Event::Hidden { player } => {
            skiffs.iter().position(|skiff| skiff.player == player)
        }
        Event::LanternLit { cell, .. }
        | Event::BlockWoke { heart: cell, .. }
        | Event::BellRung { cell } => nearest(cell.centre()),
        Event::NearMiss { at, .. } => nearest(at),
        _ => skiffs.iter().position(Skiff::is_seen),
    };
    place.unwrap_or(0)
}
