//! A bell's ring, which spreads along the canals and dazes the hunters that it reaches.

use super::hunters::Hunter;
use super::skiff::Skiff;
use super::waters::Waters;
use crate::event::Event;
use crate::maze::Cell;
use crate::snapshot::{EntityView, Pose};

/// Doubling stops here, long after any real chain, so that points cannot overflow.
const LONGEST_DOUBLING: u8 = 10;

/// The latest ring. It is kept after it has spread, to count its chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring {
    origin: Cell,
    since: u32,
    until: u32,
    shooed: u8,
}

impl Ring {
    /// A second press while the ring still spreads is ignored, so that panic wastes no bell.
    pub fn sound(&mut self, skiff: &Skiff, waters: &mut Waters) {
        if self.is_spreading(waters) {
            return;
        }
        let bells = &mut waters.purse.bells[usize::from(skiff.player)];
        let Some(left) = bells.checked_sub(1) else {
            return waters.events.push(Event::NoBell);
        };
        *bells = left;
        let origin = skiff.swimmer.cell;
        *self = Self {
            origin,
            since: waters.now,
            until: waters.now + waters.tuning.bell_spread,
            shooed: 0,
        };
        waters.events.push(Event::BellRung { cell: origin });
    }

    pub fn is_spreading(&self, waters: &Waters) -> bool {
        waters.now < self.until
    }

    pub fn spread(&self, hunters: &mut [Hunter], waters: &mut Waters) {
        // Rounded up, so that a bell rung at the last moment already guards the next cell.
        let radius = ((waters.now + 1 - self.since) * waters.tuning.bell_reach)
            .div_ceil(self.until - self.since);
        for hunter in hunters {
            let steps = waters.routes.steps(self.origin, hunter.swimmer.cell, &waters.chart);
            if steps.is_some_and(|steps| steps <= radius) {
                hunter.hear_bell(self.origin, self.since, waters);
            }
        }
    }

    pub fn shoo(&mut self, hunter: &mut Hunter, waters: &mut Waters) {
        let points = waters.tuning.shoo_points << self.shooed.min(LONGEST_DOUBLING);
        self.shooed = self.shooed.saturating_add(1);
        let (kind, at) = (hunter.kind, hunter.swimmer.position());
        waters.events.push(Event::HunterShooed { kind, at, chain: self.shooed, points });
        waters.earn(points);
        waters.tally.shooed += 1;
        hunter.dive(waters);
    }

    pub fn entity(&self, waters: &Waters) -> EntityView {
        if !self.is_spreading(waters) {
            return EntityView::default();
        }
        let pose = Pose::Ring {
            reach: waters.tuning.bell_reach as u8,
            since: self.since,
            until: self.until,
        };
        EntityView { at: self.origin.centre(), pose, ..EntityView::default() }
    }
}
