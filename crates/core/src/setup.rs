//! What a stage starts from, and what it hands on to the next.

use serde::{Deserialize, Serialize};

use crate::event::Event;
use crate::rng::Rng;
use crate::snapshot::FlotsamKind;
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub party: Party,
    pub purse: Purse,
}

impl Setup {
    /// One player at the start of a run.
    pub fn solo(seed: u64, tuning: &Tuning) -> Self {
        Self { seed, party: Party::Solo, purse: Purse::new(tuning) }
    }

    /// The start of the stage after one that began like this and ended with this purse.
    pub(crate) fn following(self, purse: Purse) -> Self {
        Self { seed: Rng::new(self.seed).roll(), party: self.party, purse }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Party {
    #[default]
    Solo,
    /// Two skiffs that share their score and their boats.
    Pair,
    /// The second player steers an otter.
    Rivals,
}

impl Party {
    pub const fn skiffs(self) -> u8 {
        match self {
            Self::Solo | Self::Rivals => 1,
            Self::Pair => 2,
        }
    }
}

/// What the players carry from stage to stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub score: u32,
    /// Including the one in use. `None` when boats are unlimited.
    pub boats: Option<u8>,
    /// For each player.
    pub bells: [u8; 2],
    pub next_flotsam: FlotsamKind,
}

impl Purse {
    pub fn new(tuning: &Tuning) -> Self {
        let boats = Some(tuning.starting_boats as u8);
        Self { score: 0, boats, bells: [0; 2], next_flotsam: FlotsamKind::Cork }
    }

    pub(crate) fn earn(&mut self, points: u32, tuning: &Tuning, events: &mut Vec<Event>) {
        let milestones_before = self.score / tuning.spare_boat_every;
        self.score = self.score.saturating_add(points);
        if self.score / tuning.spare_boat_every > milestones_before {
            self.add_boat(tuning, events);
        }
    }

    pub(crate) fn add_boat(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if let Some(boats) =
            self.boats.as_mut().filter(|boats| u32::from(**boats) < tuning.boat_limit)
        {
            *boats += 1;
            events.push(Event::SpareBoat);
        }
    }

    /// Returns whether there was room for it.
    pub(crate) fn add_bell(&mut self, player: u8, tuning: &Tuning) -> bool {
        let bells = &mut self.bells[usize::from(player)];
        let has_room = u32::from(*bells) < tuning.bell_capacity;
        *bells += u8::from(has_room);
        has_room
    }
}

/// The figures shown at the end of a stage or a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub lanterns: u32,
    /// The most lanterns lit in a row.
    pub best_streak: u32,
    pub blocks: u32,
    pub shooed: u32,
    pub flotsam: u32,
    pub capsizes: u32,
    pub ticks_seen: u32,
    /// Ticks under way.
    pub ticks: u32,
}

impl Tally {
    pub fn plus(self, other: Self) -> Self {
        Self {
            lanterns: self.lanterns.saturating_add(other.lanterns),
            best_streak: self.best_streak.max(other.best_streak),
            blocks: self.blocks.saturating_add(other.blocks),
            shooed: self.shooed.saturating_add(other.shooed),
            flotsam: self.flotsam.saturating_add(other.flotsam),
            capsizes: self.capsizes.saturating_add(other.capsizes),
            ticks_seen: self.ticks_seen.saturating_add(other.ticks_seen),
            ticks: self.ticks.saturating_add(other.ticks),
        }
    }
}
