//! The eel follows any wake that it crosses.

use super::Hunter;
use crate::event::Event;
use crate::game::skiff::Skiff;
use crate::game::waters::{NEVER, Waters};
use crate::maze::{Cell, Direction, Directions};
use crate::snapshot::HunterState;

impl Hunter {
    /// The way that a wake leads from here, if the eel can take it. Sets its pace to match.
    pub(super) fn sniff(
        &mut self,
        ways: Directions,
        skiffs: &[Skiff],
        waters: &mut Waters,
    ) -> Option<Direction> {
        let scent = wake_at(self.swimmer.cell, skiffs, waters);
        let scent = scent.filter(|&way| ways.contains(way) && waters.now >= self.baffled_until);
        match (scent, self.state) {
            (Some(_), HunterState::Prowling) => {
                self.begin(HunterState::Trailing, NEVER);
                self.swim(waters.tuning.eel_trailing, waters);
                waters.events.push(Event::EelTookWake);
            }
            // Without this it would swim on through reeds and find the wake again beyond them.
            (None, HunterState::Trailing) => {
                self.baffled_until = waters.now + waters.tuning.eel_baffled;
                self.prowl(waters);
            }
            _ => {}
        }
        scent
    }
}

pub(super) fn wake_at(cell: Cell, skiffs: &[Skiff], waters: &Waters) -> Option<Direction> {
    let oldest = waters.now.saturating_sub(waters.tuning.wake_time);
    skiffs.iter().find_map(|skiff| skiff.wake.find(cell, oldest))
}
