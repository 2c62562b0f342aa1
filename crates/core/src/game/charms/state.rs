//! What one skiff's charms remember.

use serde::Serialize;

use crate::game::decoy::Decoy;
use crate::geometry::Point;
use crate::maze::Cell;
use crate::night::{Charm, Charms};
use crate::skiff::Skiff;
use crate::sky::Shelter;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

const NO_SMOKE: Shelter = Shelter { at: Point::ZERO, velocity: Point::ZERO, radius: 0 };

/// The timers of one skiff's charms, and what they have left on the water.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CharmState {
    #[serde(skip)]
    pub(super) charms: Charms,
    /// For each charm that must rest, the tick from which it works again.
    ready_at: [u32; Charm::ALL.len()],
    pub(super) sea_fire: Option<Decoy>,
    pub(super) smoke_until: u32,
    /// The smoke's place among the sky's fog banks. It has no size while there is no smoke.
    smoke_bank: usize,
    pub(super) echo_at: Option<u32>,
    pub(super) lanterns_since_rocket: u32,
    pub(super) spurt_until: u32,
    pub(super) is_jacket_spent: bool,
    /// Until then nothing capsizes the skiff.
    pub(super) afloat_until: u32,
}

impl CharmState {
    pub fn new(charms: Charms, world: &mut World) -> Self {
        let mut state = Self { charms, ..Self::default() };
        if charms.has(Charm::SmokePot) {
            let fog = &mut world.sky_mut().fog;
            state.smoke_bank = fog.len();
            fog.push(NO_SMOKE);
        }
        state
    }

    /// Whether the charm is aboard and rested.
    pub(super) fn can(&self, charm: Charm, world: &World) -> bool {
        self.charms.has(charm) && world.now >= self.ready_at[charm as usize]
    }

    pub(super) fn rest(&mut self, charm: Charm, ticks: u32, world: &World) {
        self.ready_at[charm as usize] = world.now + ticks;
    }

    /// Keeps the smoke round the skiff. Returns whether there is any.
    pub(super) fn move_smoke(&self, skiff: &Skiff, world: &mut World) -> bool {
        let (has_smoke, mover) = (world.now < self.smoke_until, skiff.mover);
        let radius = world.tuning.ferry_lee as i32;
        let bank = &mut world.sky_mut().fog[self.smoke_bank];
        *bank = match has_smoke {
            true => Shelter { at: mover.position(), velocity: mover.velocity(), radius },
            false => NO_SMOKE,
        };
        has_smoke
    }

    /// Percent of its usual speed at which the skiff rows.
    pub fn haste(&self, skiff: &Skiff, world: &World) -> u32 {
        let is_bolting = self.charms.has(Charm::BrassHare) && skiff.is_seen();
        let is_gliding = self.charms.has(Charm::OwlFeather) && !skiff.is_in_light(world);
        match world.tuning.charm_haste {
            haste if is_bolting || world.now < self.spurt_until => haste,
            haste if is_gliding => haste.midpoint(100),
            _ => 100,
        }
    }

    pub fn decoy(&self) -> Option<Cell> {
        self.sea_fire.map(|fire| fire.cell)
    }

    pub fn entity(&self) -> EntityView {
        Decoy::entity(self.sea_fire, |since, until| Pose::SeaFire { since, until })
    }
}
