//! A race against the boat of an earlier run.

use std::cmp::Ordering;
use std::rc::Rc;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::{EntityView, Pose};
use skiffwick_formats::replay::{Playback, Replay, StageRecord};

/// A recorded boat that the player races, and how the race stands.
pub struct Echo {
    replay: Rc<Replay>,
    playback: Playback,
    before: Option<EntityView>,
    /// Ticks under way in each stage that the echo won, and in each that the player has won.
    echo_times: Vec<u32>,
    own_times: Vec<u32>,
}

impl Echo {
    pub fn new(replay: Rc<Replay>) -> Self {
        Self {
            playback: replay.stages()[0].playback(),
            before: None,
            echo_times: replay.stages().iter().map_while(StageRecord::winning_ticks).collect(),
            own_times: Vec::new(),
            replay,
        }
    }

    pub fn start_stage(&mut self, number: usize) {
        (self.playback, self.before) = (self.replay.stages()[number].playback(), None);
    }

    pub fn record_win(&mut self, ticks: u32) {
        self.own_times.push(ticks);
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
        let is_boat = |it: &&EntityView| matches!(it.pose, Pose::Skiff(_) | Pose::Launch { .. });
        self.playback.snapshot().entities.iter().find(is_boat).copied()
    }

    /// Between stages, over all of them so far.
    pub fn standing(&self) -> String {
        match self.lead() {
            _ if self.own_times.len() > self.echo_times.len() => {
                "You got further than the echo".to_owned()
            }
            (Ordering::Less, gap) => format!("You lead the echo by {gap:.2} s"),
            (Ordering::Equal, _) => "You are level with the echo".to_owned(),
            (Ordering::Greater, gap) => format!("The echo leads by {gap:.2} s"),
        }
    }

    /// At the end of the race. More stages win, and then less time over all of them.
    pub fn verdict(&self) -> String {
        let (own, echo) = (self.own_times.len(), self.echo_times.len());
        match (own.cmp(&echo), self.lead()) {
            (Ordering::Greater, _) => "You got further than the echo".to_owned(),
            (Ordering::Less, _) => format!(
                "The echo won, by {echo} stage{} to {own}",
                if echo == 1 { "" } else { "s" }
            ),
            _ if own == 0 => "Neither you nor the echo finished".to_owned(),
            (_, (Ordering::Less, gap)) => format!("You beat the echo by {gap:.2} s"),
            (_, (Ordering::Equal, _)) => "A dead heat with the echo".to_owned(),
            (_, (Ordering::Greater, gap)) => format!("The echo won by {gap:.2} s"),
        }
    }

    /// The player's time against the echo's, and the gap in seconds, over the stages that both won.
    fn lead(&self) -> (Ordering, f32) {
        let both = self.own_times.iter().zip(&self.echo_times);
        let (own, echo) = both.fold((0, 0), |sums, (own, echo)| (sums.0 + own, sums.1 + echo));
        (u32::cmp(&own, &echo), own.abs_diff(echo) as f32 / TICKS_PER_SECOND as f32)
    }
}
