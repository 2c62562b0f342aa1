//! The charms that work on every tick, and the timers of the others.

use super::reach::Reach;
use super::state::CharmState;
use crate::game::decoy::Decoy;
use crate::goal::Goal;
use crate::maze::Tile;
use crate::night::Charm::*;
use crate::night::Pairing;

/// The percentage of the shade at which a flint strikes.
const LOW_SHADE: u8 = 25;
const TICKS_BETWEEN_FIREFLIES: u32 = 12;
/// Twice a cell or so.
const TICKS_BETWEEN_EMBERS: u32 = 5;
const EMBER_STEPS: u32 = 6;
/// Steps from the middle of the smoke within which poppy smoke dazes.
const SMOKE_STEPS: u32 = 2;

impl CharmState {
    pub fn update(&mut self, reach: &mut Reach) {
        self.run_timers(reach);
        let (here, shade, tuning) = (reach.here(), reach.skiff.shade, reach.world.tuning.clone());
        if self.charms.has(EmberPot)
            && shade.is_down
            && reach.world.now.is_multiple_of(TICKS_BETWEEN_EMBERS)
        {
            reach.light_around(here, EMBER_STEPS);
        }
        self.attempt(SlowWick, tuning.charm_rest, reach, |reach| {
            reach.daze(here, tuning.charm_daze, |hunter, world| {
                let cell = hunter.body.mover.cell;
                world.lights.spent.contains(cell) && world.now < world.lights.shows_after(cell)
            })
        });
        if self.charms.has(OwlFeather)
            && reach.skiff.mover.is_moving()
            && !reach.skiff.is_in_light(reach.world)
        {
            reach.refill_shade(1);
        }
        self.attempt(Flint, tuning.charm_rest, reach, |reach| {
            shade.is_down && shade.percent_left(&tuning) <= LOW_SHADE && reach.light_candle()
        });
        if self.charms.has(FireflyJar) && reach.world.now.is_multiple_of(TICKS_BETWEEN_FIREFLIES) {
            release_firefly(reach);
        }
    }

    fn run_timers(&mut self, reach: &mut Reach) {
        let now = reach.world.now;
        if let Some(cell) = Decoy::expire(&mut self.sea_fire, now)
            && self.charms.has_pairing(Pairing::MarshGas)
        {
            reach.credit_pairing(Pairing::MarshGas, cell);
            reach.daze_around(cell, reach.world.tuning.charm_reach);
        }
        if self.charms.has(SmokePot)
            && self.move_smoke(reach.skiff, reach.world)
            && self.charms.has_pairing(Pairing::PoppySmoke)
            && reach.daze_around(reach.here(), SMOKE_STEPS)
        {
            reach.credit_pairing(Pairing::PoppySmoke, reach.here());
        }
        if self.echo_at.take_if(|due| now >= *due).is_some() {
            self.attempt(EchoShell, 1, reach, |reach| {
                reach.bell_waves.sound(reach.skiff, reach.world);
                true
            });
        }
    }
}

fn release_firefly(reach: &mut Reach) {
    let world = &*reach.world;
    let is_nearly_done = world.geography.goal() == Goal::LightEveryLantern
        && world.lights.dark_count() <= world.tuning.jar_lanterns;
    let mut cells = world.canals.extent().cells();
    let is_loose =
        |&cell: &_| world.canals.tile(cell) == Tile::Lantern && world.is_dark_lantern(cell);
    if is_nearly_done && let Some(cell) = cells.find(is_loose) {
        reach.light_each([cell]);
        reach.credit(FireflyJar, cell);
    }
}
