//! Keeps the signs of being seen from flashing when a skiff dithers at the edge of the light.

use skiffwick_core::snapshot::{SkiffPose, Snapshot};

use crate::players::{MAX_PLAYERS, player_index};

/// Once they appear they stay this long, so they appear at most three times a second.
const SHORTEST_TICKS: u32 = 20;

/// For how many ticks each player has been shown as seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeenSigns([Option<u32>; MAX_PLAYERS]);

impl SeenSigns {
    pub fn follow(&mut self, now: &Snapshot) {
        for (_, pose) in now.skiffs() {
            let shown = &mut self.0[player_index(pose.player)];
            *shown = match *shown {
                Some(ticks) if pose.seen || ticks < SHORTEST_TICKS => Some(ticks.saturating_add(1)),
                _ => pose.seen.then_some(1),
            };
        }
    }

    /// The pose to draw.
    pub fn steadied(self, pose: SkiffPose) -> SkiffPose {
        SkiffPose { seen: pose.seen || self.0[player_index(pose.player)].is_some(), ..pose }
    }
}
