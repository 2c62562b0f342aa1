//! The boat of an earlier run, kept in step with the player's clock.

use skiffwick_core::replay::{Playback, StageRecord};
use skiffwick_core::snapshot::{EntityView, Phase};

/// A recorded boat that the player races.
pub struct Echo {
    playback: Playback,
    before: Option<EntityView>,
    /// Ticks under way in which it won the stage, if it did.
    pub winning_ticks: Option<u32>,
}

impl Echo {
    pub fn new(record: &StageRecord) -> Self {
        Self { playback: record.playback(), before: None, winning_ticks: winning_ticks(record) }
    }

    /// Follows the stage clock, which stops at the start and for a capsize, so waiting costs nothing.
    pub fn advance_to(&mut self, clock: u32) {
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
pub fn winning_ticks(record: &StageRecord) -> Option<u32> {
    let mut playback = record.playback();
    playback.seek(record.ticks());
    let status = playback.snapshot().status;
    matches!(status.phase, Phase::Celebrating { .. } | Phase::Won).then_some(status.clock)
}
