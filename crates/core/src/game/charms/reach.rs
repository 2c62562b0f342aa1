//! All that a charm can act on, and the few things that charms do to it.

use crate::event::Event;
use crate::game::bell_wave::BellWaves;
use crate::game::candle::Candles;
use crate::game::pickups;
use crate::hunters::{Hunter, Mood};
use crate::maze::{Cell, Direction};
use crate::night::{Charm, Pairing};
use crate::skiff::Skiff;
use crate::world::World;

/// One skiff and its surroundings. The actions return whether they changed anything.
pub struct Reach<'a> {
    pub skiff: &'a mut Skiff,
    pub hunters: &'a mut [Hunter],
    pub bell_waves: &'a mut BellWaves,
    pub candles: &'a mut Candles,
    pub world: &'a mut World,
}

impl Reach<'_> {
    pub fn here(&self) -> Cell {
        self.skiff.mover.cell
    }

    /// Tells the player which charm has just done something.
    pub fn credit(&mut self, charm: Charm, cell: Cell) {
        self.world.events.push(Event::CharmWorked { charm, cell });
    }

    pub fn credit_pairing(&mut self, pairing: Pairing, cell: Cell) {
        self.world.events.push(Event::PairingWorked { pairing, cell });
    }

    pub fn is_chased(&self) -> bool {
        self.hunters.iter().any(|it| {
            matches!(it.mood(), Mood::Startled { .. } | Mood::Roused)
                && it.state().is_dangerous()
                && !it.body.attention.quarry.is_decoy
        })
    }

    /// Dazes the dangerous swimmers that pass the test, so that they turn away from `origin`.
    pub fn daze(
        &mut self,
        origin: Cell,
        ticks: u32,
        is_hit: impl Fn(&Hunter, &mut World) -> bool,
    ) -> bool {
        let (world, mut has_hit) = (&mut *self.world, false);
        for hunter in self.hunters.iter_mut() {
            if hunter.state().is_dangerous() && hunter.kind.needs_burrow() && is_hit(hunter, world)
            {
                hunter.daze(origin, world.now, ticks, world);
                has_hit = true;
            }
        }
        has_hit
    }

    pub fn daze_around(&mut self, centre: Cell, steps: u32) -> bool {
        self.daze(centre, self.world.tuning.charm_daze, |hunter, world| {
            world.steps(centre, hunter.body.mover.cell).is_some_and(|it| it <= steps)
        })
    }

    pub fn daze_in(&mut self, cells: &[Cell]) -> bool {
        let ticks = self.world.tuning.charm_daze;
        self.daze(self.here(), ticks, |hunter, _| cells.contains(&hunter.body.mover.cell))
    }

    /// The cells straight ahead of the bow, as far as the quay.
    pub fn ahead(&self) -> Vec<Cell> {
        self.straight(self.skiff.mover.heading).collect()
    }

    /// The same, every way.
    pub fn in_line(&self) -> Vec<Cell> {
        Direction::ALL.into_iter().flat_map(|way| self.straight(way)).collect()
    }

    fn straight(&self, way: Direction) -> impl Iterator<Item = Cell> {
        /// Through a culvert, a straight may have no end.
        const FURTHEST: usize = 16;
        self.world.canals.straight(self.here(), way).take(FURTHEST)
    }

    pub fn light_around(&mut self, centre: Cell, steps: u32) -> bool {
        pickups::light_around(centre, steps, self.skiff, self.world)
    }

    pub fn light_each(&mut self, cells: impl IntoIterator<Item = Cell>) -> bool {
        pickups::light_each(cells, self.skiff, self.world)
    }

    pub fn light_candle(&mut self) -> bool {
        self.candles.light(self.skiff, self.world)
    }

    pub fn refill_shade(&mut self, ticks: u32) {
        self.skiff.shade.refill(ticks, &self.skiff.tuning);
    }
}
