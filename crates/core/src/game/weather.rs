//! What the weather does in play, besides the numbers that it changes.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::decoy::Decoy;
use super::{lightning, pickups};
use crate::event::Event;
use crate::geometry::{CELL, Point};
use crate::goal::Goal;
use crate::maze::{Cell, Direction};
use crate::night::Weather;
use crate::skiff::Skiff;
use crate::sky::Shelter;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// Banks of mist, or swarms of fireflies.
const DRIFTERS: i32 = 4;
/// The rain leaves the last lanterns alone, so that it cannot hold up the end.
const SPARED_BY_RAIN: u32 = 25;
/// Steps from the skiff within which rain is worth rowing back for, and a star draws hunters away.
const RAIN_STEPS: RangeInclusive<u32> = 3..=8;
const STAR_STEPS: RangeInclusive<u32> = 8..=20;
/// Steps from where a star falls within which it lights lanterns.
const STAR_REACH: u32 = 2;

/// One night's weather in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WeatherState {
    weather: Weather,
    fallen_star: Option<Decoy>,
}

impl WeatherState {
    pub fn new(weather: Weather, world: &mut World) -> Self {
        match weather {
            Weather::Mist => {
                let banks = drifters(Direction::Right, world);
                world.sky_mut().fog.extend(banks);
            }
            Weather::Fireflies => world.sky_mut().swarms = drifters(Direction::Left, world),
            Weather::Thunder => lightning::brew(world.tuning.lightning_gap, world),
            _ => {}
        }
        Self { weather, fallen_star: None }
    }

    pub fn update(&mut self, skiff: &mut Skiff, world: &mut World) {
        let is_due = |gap| world.tally.ticks.is_multiple_of(gap);
        match self.weather {
            Weather::Thunder => lightning::update(world.tuning.lightning_gap, world),
            Weather::Rain if is_due(world.tuning.rain_gap) => rain(skiff.mover.cell, world),
            Weather::ShootingStars if is_due(world.tuning.star_gap) => self.drop_star(skiff, world),
            _ => {}
        }
        Decoy::expire(&mut self.fallen_star, world.now);
    }

    /// Percent of its usual speed at which a skiff rows this way.
    pub fn haste(&self, heading: Direction, world: &World) -> u32 {
        match (self.weather, heading) {
            (Weather::Gale, Direction::Right) => 100 + world.tuning.gale_push,
            (Weather::Gale, Direction::Left) => 100 - world.tuning.gale_push,
            _ => 100,
        }
    }

    pub fn decoy(&self) -> Option<Cell> {
        self.fallen_star.map(|star| star.cell)
    }

    pub fn entity(&self, world: &World) -> EntityView {
        match self.weather {
            Weather::Thunder => lightning::entity(world),
            _ => Decoy::entity(self.fallen_star, |since, until| Pose::FallenStar { since, until }),
        }
    }

    fn drop_star(&mut self, skiff: &mut Skiff, world: &mut World) {
        let Some(cell) = world.pick_lantern(skiff.mover.cell, STAR_STEPS, |_| true) else { return };
        world.events.push(Event::StarFell { cell });
        self.fallen_star = Some(Decoy::new(cell, world.now, world.tuning.candle_time * 2 / 3));
        pickups::light_around(cell, STAR_REACH, skiff, world);
    }
}

fn rain(skiff: Cell, world: &mut World) {
    let is_nearly_done = world.geography.goal() == Goal::LightEveryLantern
        && world.lights.dark_count() <= SPARED_BY_RAIN;
    if !is_nearly_done
        && let Some(cell) = world.pick_lantern(skiff, RAIN_STEPS, |is_lit| is_lit)
        && world.snuff(cell)
    {
        world.events.push(Event::RainedOut { cell });
    }
}

/// One in each band of the town, each starting anywhere along its band.
fn drifters(way: Direction, world: &mut World) -> Vec<Shelter> {
    let size = world.canals.extent().in_units();
    let (velocity, radius) =
        (way.step() * world.tuning.speed(world.tuning.fog_speed), world.tuning.fog_radius as i32);
    let drifter = |band| {
        let across = world.rng.below((size.x / CELL) as u32) as i32 * CELL;
        let at = Point::new(across, size.y * (2 * band + 1) / (2 * DRIFTERS));
        Shelter { at, velocity, radius }
    };
    (0..DRIFTERS).map(drifter).collect()
}
