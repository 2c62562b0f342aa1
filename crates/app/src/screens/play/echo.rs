//! A race against the boat of an earlier run.

use std::cmp::Ordering;
use std::rc::Rc;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::{EntityView, Pose, Status};
use skiffwick_formats::replay::{Playback, Replay, StageRecord};
use skiffwick_text::{Text, text};

/// A recorded boat that the player races, and how the race stands.
pub struct Echo {
    replay: Rc<Replay>,
    playback: Playback,
    before: Option<EntityView>,
    /// Ticks under way in each stage that the echo won, and in each that the player has won.
    echo_times: Vec<u32>,
    own_times: Vec<u32>,
    /// The stage clock at which the echo had lit one lantern, two, and so on.
    splits: Vec<u32>,
    /// How many the player has lit, and how many ticks behind the echo they are.
    lit: usize,
    behind: i64,
}

impl Echo {
    pub fn new(replay: Rc<Replay>) -> Self {
        Self {
            playback: replay.stages()[0].playback(),
            before: None,
            echo_times: replay.stages().iter().map_while(StageRecord::winning_ticks).collect(),
            own_times: Vec::new(),
            splits: Vec::new(),
            lit: 0,
            behind: 0,
            replay,
        }
    }

    pub fn start_stage(&mut self, number: usize) {
        (self.playback, self.before) = (self.replay.stages()[number].playback(), None);
        (self.splits, self.lit, self.behind) =
            (splits(self.replay.stages()[number].playback()), 0, 0);
    }

    pub fn record_win(&mut self, ticks: u32) {
        self.own_times.push(ticks);
    }

    /// Follows the stage clock, which stops at the start and for a capsize, so waiting costs nothing.
    pub fn advance_to(&mut self, status: &Status) {
        let clock = status.clock;
        self.before = self.boat();
        while self.playback.snapshot().status.clock < clock && self.playback.step() {}

        let behind_at =
            |lit: usize| Some(i64::from(clock) - i64::from(*self.splits.get(lit.checked_sub(1)?)?));
        if std::mem::replace(&mut self.lit, lanterns_lit(status)) != self.lit {
            self.behind = behind_at(self.lit).unwrap_or(self.behind);
        }
        // The gap grows as soon as the next lantern is overdue, and does not wait for it.
        self.behind = self.behind.max(behind_at(self.lit + 1).unwrap_or(i64::MIN));
    }

    /// While rowing: the player's time against the echo's for as many lanterns, over the whole race.
    pub fn gap(&self) -> (Ordering, Text) {
        if self.lit > self.splits.len() || self.own_times.len() > self.echo_times.len() {
            return (Ordering::Less, text!("echo-further"));
        }
        let behind = self.behind + self.ticks_behind();
        let gap = seconds(behind, 1);
        let words = match behind.cmp(&0) {
            Ordering::Less => text!("echo-ahead", gap = gap),
            Ordering::Equal => text!("echo-even"),
            Ordering::Greater => text!("echo-behind", gap = gap),
        };
        (behind.cmp(&0), words)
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
    pub fn standing(&self) -> Text {
        let gap = seconds(self.ticks_behind(), 2);
        match self.ticks_behind().cmp(&0) {
            _ if self.own_times.len() > self.echo_times.len() => text!("echo-further"),
            Ordering::Less => text!("echo-you-lead", gap = gap),
            Ordering::Equal => text!("echo-level"),
            Ordering::Greater => text!("echo-leads", gap = gap),
        }
    }

    /// At the end of the race. More stages win, and then less time over all of them.
    pub fn verdict(&self) -> Text {
        let (own, echo, gap) =
            (self.own_times.len(), self.echo_times.len(), seconds(self.ticks_behind(), 2));
        match (own.cmp(&echo), self.ticks_behind().cmp(&0)) {
            (Ordering::Greater, _) => text!("echo-further"),
            (Ordering::Less, _) => text!("echo-won-stages", echo = echo, own = own),
            _ if own == 0 => text!("echo-nobody"),
            (_, Ordering::Less) => text!("echo-beaten", gap = gap),
            (_, Ordering::Equal) => text!("echo-dead-heat"),
            (_, Ordering::Greater) => text!("echo-won", gap = gap),
        }
    }

    /// Over the stages that both won.
    fn ticks_behind(&self) -> i64 {
        self.own_times
            .iter()
            .zip(&self.echo_times)
            .map(|(&own, &echo)| i64::from(own) - i64::from(echo))
            .sum()
    }
}

fn lanterns_lit(status: &Status) -> usize {
    status.lanterns_total.saturating_sub(status.lanterns_left) as usize
}

fn splits(mut playback: Playback) -> Vec<u32> {
    let mut splits = Vec::new();
    while playback.step() {
        let status = &playback.snapshot().status;
        splits.resize(splits.len().max(lanterns_lit(status)), status.clock);
    }
    splits
}

/// Without its sign, and to so many decimal places.
fn seconds(ticks: i64, places: usize) -> Text {
    let digits = format!("{:.places$}", ticks.abs() as f32 / TICKS_PER_SECOND as f32);
    let (whole, fraction) = digits.split_once('.').unwrap_or_default();
    text!("seconds-exact", whole = whole, fraction = fraction)
}
