//! The charms that answer an event.

use super::reach::Reach;
use super::state::CharmState;
use crate::event::Event;
use crate::game::decoy::Decoy;
use crate::geometry::TICKS_PER_SECOND;
use crate::hunters::Mood;
use crate::maze::Cell;
use crate::night::Charm::{self, *};
use crate::night::Pairing;

impl CharmState {
    pub fn answer(&mut self, event: Event, reach: &mut Reach) {
        match event {
            Event::LanternLit { cell, .. } if cell == reach.here() => {
                self.reach_out(reach);
                self.count_towards_rocket(reach);
            }
            Event::BlockWoke { .. } => self.on_block(reach),
            Event::BellRung { cell } => self.on_ring(cell, reach),
            Event::CandleOut { cell } => self.burst_candle(cell, reach),
            Event::Unshaded { .. } => self.flash(reach),
            Event::Hidden { .. } => self.leave_sea_fire(reach),
            Event::HunterRoused => self.on_rousing(reach),
            Event::HunterSettled => self.lull(reach),
            Event::NearMiss { .. } => self.on_near_miss(reach),
            Event::GateOpened => self.attempt(CurfewHorn, 0, reach, |reach| {
                reach.daze(reach.here(), 2 * reach.world.tuning.daze_time, |_, _| true)
            }),
            _ => {}
        }
    }

    /// If the charm is aboard and rested, lets it act. If that does anything, it rests for so many ticks.
    pub(super) fn attempt<'a>(
        &mut self,
        charm: Charm,
        rest: u32,
        reach: &mut Reach<'a>,
        act: impl FnOnce(&mut Reach<'a>) -> bool,
    ) {
        if self.can(charm, reach.world) && act(reach) {
            self.rest(charm, rest, reach.world);
            reach.credit(charm, reach.here());
        }
    }

    /// It works at every lantern, which is plain enough to see without a credit.
    fn reach_out(&mut self, reach: &mut Reach) {
        if self.charms.has(LongPole) {
            let (canals, mover) = (reach.world.canals.clone(), reach.skiff.mover);
            let sides = canals.exits(mover.cell).without(mover.heading);
            let cells = sides.iter().flat_map(|way| canals.straight(mover.cell, way).take(2));
            reach.light_each(cells);
        }
    }

    /// A rocket that would find nothing ahead waits for a lantern from which it does.
    fn count_towards_rocket(&mut self, reach: &mut Reach) {
        self.lanterns_since_rocket += 1;
        if self.charms.has(Rocket) && self.lanterns_since_rocket >= reach.world.tuning.streak_step {
            let (here, ahead) = (reach.here(), reach.ahead());
            if reach.daze_in(&ahead) | reach.light_each(ahead) {
                self.lanterns_since_rocket = 0;
                reach.credit(Rocket, here);
            }
        }
    }

    fn on_block(&mut self, reach: &mut Reach) {
        self.attempt(DoorKnocker, 0, reach, |reach| {
            reach.daze_around(reach.here(), reach.world.tuning.charm_reach)
        });
        // Several blocks may wake on one tick, and the count has them all by now.
        self.attempt(BellMetal, 1, reach, |Reach { skiff, world, .. }| {
            world.tally.blocks.is_multiple_of(world.tuning.bell_metal_blocks)
                && world.purse.add_bell(skiff.player, &world.tuning)
        });
    }

    fn on_ring(&mut self, cell: Cell, reach: &mut Reach) {
        let tuning = reach.world.tuning.clone();
        self.attempt(KindlingBell, 0, reach, |reach| {
            reach.light_around(cell, tuning.bell_reach * 3 / 2)
        });
        // An echo has no echo.
        if self.can(EchoShell, reach.world) {
            self.echo_at = Some(reach.world.now + tuning.daze_time);
        }
    }

    fn burst_candle(&mut self, cell: Cell, reach: &mut Reach) {
        let steps = reach.world.tuning.charm_reach;
        if self.charms.has(Squib) {
            reach.credit(Squib, cell);
            reach.daze_around(cell, steps);
        }
        if self.charms.has_pairing(Pairing::Fireworks) && reach.light_around(cell, 2 * steps) {
            reach.credit_pairing(Pairing::Fireworks, cell);
        }
    }

    fn flash(&mut self, reach: &mut Reach) {
        let tuning = reach.world.tuning.clone();
        let is_lens = self.charms.has_pairing(Pairing::BurningGlass);
        self.attempt(Mirror, tuning.charm_rest, reach, |reach| {
            let has_lit = is_lens && reach.light_each(reach.in_line());
            if has_lit {
                reach.credit_pairing(Pairing::BurningGlass, reach.here());
            }
            reach.daze_in(&reach.in_line()) || has_lit
        });
    }

    fn leave_sea_fire(&mut self, reach: &mut Reach) {
        let tuning = reach.world.tuning.clone();
        if self.can(SeaFire, reach.world) && reach.is_chased() {
            self.sea_fire = Some(Decoy::new(reach.here(), reach.world.now, tuning.charm_time));
            self.rest(SeaFire, tuning.charm_rest, reach.world);
            reach.credit(SeaFire, reach.here());
        }
    }

    fn on_rousing(&mut self, reach: &mut Reach) {
        if self.can(SmokePot, reach.world) && reach.skiff.is_seen() {
            self.smoke_until = reach.world.now + reach.world.tuning.charm_time;
            self.rest(SmokePot, reach.world.tuning.charm_rest, reach.world);
            reach.credit(SmokePot, reach.here());
        }
    }

    fn lull(&mut self, reach: &mut Reach) {
        self.attempt(Lullaby, 0, reach, |reach| {
            reach.daze(reach.here(), reach.world.tuning.daze_time, |it, _| {
                // Only one that has seen something has a quarry, and a daze makes it forget that.
                it.mood() == Mood::Drowsy && it.body.attention.quarry != Default::default()
            })
        });
    }

    fn on_near_miss(&mut self, reach: &mut Reach) {
        if self.charms.has(CatsWhisker) {
            reach.refill_shade(u32::MAX);
            self.spurt_until = reach.world.now + 2 * TICKS_PER_SECOND;
            reach.credit(CatsWhisker, reach.here());
        }
        if self.charms.has_pairing(Pairing::Sparks) && reach.light_candle() {
            reach.credit_pairing(Pairing::Sparks, reach.here());
        }
    }
}
