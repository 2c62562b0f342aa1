//! The charms that step in when a hunter strikes.

use super::state::CharmState;
use crate::event::Event;
use crate::game::bell_wave::BellWaves;
use crate::geometry::TICKS_PER_SECOND;
use crate::hunters::{Hunter, Mood};
use crate::night::{Charm, Pairing};
use crate::skiff::Skiff;
use crate::world::World;

/// Long enough to row clear of whatever struck.
const AFLOAT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// Long enough to pass right over a hunter.
const SLIP_TICKS: u32 = TICKS_PER_SECOND / 2;
/// The percentage of the shade that the jacket needs.
const JACKET_SHADE: u8 = 50;

impl CharmState {
    /// Returns whether the skiff is saved. Whatever costs least goes first.
    pub fn rescue(
        &mut self,
        skiff: &mut Skiff,
        hunter: &mut Hunter,
        bell_waves: &mut BellWaves,
        world: &mut World,
    ) -> bool {
        let (cell, now, is_swimmer) = (skiff.mover.cell, world.now, hunter.kind.needs_burrow());
        let is_unaware = is_swimmer && matches!(hunter.mood(), Mood::Drowsy | Mood::Searching);
        let has_bell = world.purse.bells[usize::from(skiff.player)] > 0;
        let (charm, pairing) = if now < self.afloat_until {
            return true;
        } else if self.can(Charm::FishScale, world) && skiff.shade.is_down && is_unaware {
            self.afloat_until = now + SLIP_TICKS;
            let pairing = self.charms.has_pairing(Pairing::Keelhaul).then(|| {
                bell_waves.shoo(hunter, world);
                Pairing::Keelhaul
            });
            (Charm::FishScale, pairing)
        } else if self.can(Charm::BellRope, world) && has_bell && is_swimmer {
            self.afloat_until = now + SLIP_TICKS;
            bell_waves.ring(skiff, world);
            (Charm::BellRope, None)
        } else if self.can(Charm::CorkJacket, world)
            && !self.is_jacket_spent
            && skiff.shade.percent_left(&skiff.tuning) >= JACKET_SHADE
        {
            (self.is_jacket_spent, self.afloat_until) = (true, now + AFLOAT_TICKS);
            skiff.shade.ticks_left = 0;
            let pairing = self.charms.has_pairing(Pairing::BellBuoy).then(|| {
                bell_waves.sound(skiff, world);
                Pairing::BellBuoy
            });
            (Charm::CorkJacket, pairing)
        } else {
            return false;
        };
        world.events.push(Event::CharmWorked { charm, cell });
        world.events.extend(pairing.map(|pairing| Event::PairingWorked { pairing, cell }));
        true
    }
}
