//! The boat of an earlier run, kept level with the player's clock.

use skiffwick_core::replay::{Playback, StageRecord};
use skiffwick_core::snapshot::{EntityView, Phase};

pub struct Echo {
    playback: Playback,
    before: Option<EntityView>,
    /// Ticks under way in which it won the stage, if it did.
    pub winning_ticks: Option<u32>,
}

impl Echo {
    pub fn new(leg: &StageRecord) -> Self {
        Self { playback: leg.playback(), before: None, winning_ticks: winning_ticks(leg) }
    }

    /// The clock stops for a capsize and at the start, so neither boat gains by the other's waiting.
    pub fn keep_up_with(&mut self, clock: u32) {
        self.before = self.boat();
        while self.playback.snapshot().status.clock < clock && self.playback.step() {}
    }

    /// At the last two ticks.
    pub fn entities(&self) -> Option<(EntityView, EntityView)> {
        let now = self.boat()?;
        Some((self.before.unwrap_or(now), now))
    }

    fn boat(&self) -> Option<EntityView> {
        self.playback.snapshot().entities.first().copied()
    }
}

/// Read from the track, so that it holds under any rules.
pub fn winning_ticks(leg: &StageRecord) -> Option<u32> {
    let mut playback = leg.playback();
    playback.seek(leg.ticks());
    let status = playback.snapshot().status;
    matches!(status.phase, Phase::Celebrating { .. } | Phase::Won).then_some(status.clock)
}
