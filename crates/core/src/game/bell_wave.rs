//! A bell's sound, which spreads along the canals and dazes the hunters that it reaches.

use serde::Serialize;

use crate::event::Event;
use crate::hunters::Hunter;
use crate::limits::MAX_PLAYERS;
use crate::maze::Cell;
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// Doubling stops here, so that herding a crowd is not worth the time that it takes.
const LONGEST_DOUBLING: u8 = 3;

/// One ring of a bell. It is kept after it has spread, to count its chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
struct BellWave {
    origin: Cell,
    /// In cells by water.
    reach: u32,
    since: u32,
    until: u32,
    shooed: u8,
}

impl BellWave {
    fn is_spreading(&self, now: u32) -> bool {
        now < self.until
    }

    fn spread(&self, hunters: &mut [Hunter], world: &mut World) {
        // Rounded up, so that a bell rung at the last moment already guards the next cell.
        let radius = ((world.now + 1 - self.since) * self.reach).div_ceil(self.until - self.since);
        for hunter in hunters {
            let steps = world.steps(self.origin, hunter.body.mover.cell);
            if steps.is_some_and(|steps| steps <= radius) {
                hunter.daze(self.origin, self.since, world.tuning.daze_time, world);
            }
        }
    }
}

/// Each player's latest ring.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BellWaves([BellWave; MAX_PLAYERS]);

impl BellWaves {
    /// A second press while one's own ring still spreads is ignored, so that panic wastes no bell.
    pub fn ring(&mut self, skiff: &Skiff, world: &mut World) {
        let player = usize::from(skiff.player);
        if self.0[player].is_spreading(world.now) {
            return;
        }
        let Some(left) = world.purse.bells[player].checked_sub(1) else {
            return world.events.push(Event::NoBell);
        };
        world.purse.bells[player] = left;
        self.sound(skiff, world);
    }

    /// A ring that costs no bell.
    pub fn sound(&mut self, skiff: &Skiff, world: &mut World) {
        let (origin, reach, since) = (skiff.mover.cell, skiff.tuning.bell_reach, world.now);
        let until = since + skiff.tuning.bell_spread;
        self.0[usize::from(skiff.player)] = BellWave { origin, reach, since, until, shooed: 0 };
        world.events.push(Event::BellRung { cell: origin });
    }

    #[inline]
    pub fn spread(&self, hunters: &mut [Hunter], world: &mut World) {
        let now = world.now;
        for wave in self.0.iter().filter(|wave| wave.is_spreading(now)) {
            wave.spread(hunters, world);
        }
    }

    pub fn shoo(&mut self, hunter: &mut Hunter, world: &mut World) {
        // The chain is that of the ring that dazed it, or else of the latest.
        let rank = |wave: &&mut BellWave| {
            (hunter.last_bell == Some((wave.origin, wave.since)), wave.since)
        };
        let Some(wave) = self.0.iter_mut().max_by_key(rank) else { return };
        let points =
            world.earn_before_par(world.tuning.shoo_points << wave.shooed.min(LONGEST_DOUBLING));
        wave.shooed = wave.shooed.saturating_add(1);
        let at = hunter.body.mover.position();
        world.events.push(Event::HunterShooed { at, chain: wave.shooed, points });
        world.tally.shooed += 1;
        hunter.dive(world);
    }

    pub fn entity(&self, player: u8, now: u32) -> EntityView {
        let wave @ BellWave { origin, reach, since, until, .. } = self.0[usize::from(player)];
        if !wave.is_spreading(now) {
            return EntityView::default();
        }
        let pose = Pose::Ring { reach: reach as u8, since, until };
        EntityView { at: origin.centre(), pose, ..EntityView::default() }
    }
}
