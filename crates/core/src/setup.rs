//! What a stage starts from, and what it hands on to the next.

use std::sync::Arc;

use serde::Serialize;

use crate::difficulty::Difficulty;
use crate::event::Event;
use crate::flotsam::FlotsamKind;
use crate::limits::MAX_PLAYERS;
use crate::night::Night;
use crate::party::Party;
use crate::rng::Rng;
use crate::tuning::Tuning;

/// All that a stage starts from, besides its district and the tuning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub party: Party,
    pub purse: Purse,
    pub difficulty: Difficulty,
    /// `None` outside the long night.
    pub night: Option<Night>,
}

impl Setup {
    /// The start of a run.
    pub fn new(seed: u64, party: Party, tuning: &Tuning) -> Self {
        Self { seed, party, purse: Purse::new(tuning), difficulty: Difficulty::Usual, night: None }
    }

    /// The start of a run for one player.
    pub fn solo(seed: u64, tuning: &Tuning) -> Self {
        Self::new(seed, Party::SOLO, tuning)
    }

    /// The start of a long night.
    pub fn of_night(night: Night, party: Party, usual: &Arc<Tuning>) -> Self {
        let seed = night.seed.number().into();
        let setup = Self { night: Some(night), ..Self::new(seed, party, usual) };
        Self { purse: Purse::new(&setup.tuning(usual)), ..setup }
    }

    /// The start of the stage after one that began like this and ended with this purse.
    pub fn following(&self, purse: Purse, chosen: &Choices) -> Self {
        let difficulty = chosen.difficulty.unwrap_or(self.difficulty);
        let seed = Rng::new(self.seed).roll();
        Self { seed, party: self.party, purse, difficulty, night: chosen.night }
    }

    /// The numbers that the stage is played by: the usual ones, as the night and the difficulty change them.
    pub fn tuning(&self, usual: &Arc<Tuning>) -> Arc<Tuning> {
        if self.night.is_none() && self.difficulty == Difficulty::Usual {
            return usual.clone();
        }
        let mut tuning = Tuning::clone(usual);
        self.night.iter().for_each(|night| night.adjust(&mut tuning));
        self.difficulty.adjust(&mut tuning);
        Arc::new(tuning)
    }
}

/// What the players have chosen between two stages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// `None` keeps it as it was.
    pub difficulty: Option<Difficulty>,
    /// From [`Night::following`].
    pub night: Option<Night>,
}

/// What the players carry from stage to stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Purse {
    pub score: u32,
    /// Including the one in use. `None` when boats are unlimited.
    pub boats: Option<u8>,
    /// For each player.
    pub bells: [u8; MAX_PLAYERS],
    pub next_flotsam: FlotsamKind,
}

impl Purse {
    pub fn new(tuning: &Tuning) -> Self {
        let boats = Some(tuning.starting_boats as u8);
        Self { score: 0, boats, bells: [0; MAX_PLAYERS], next_flotsam: FlotsamKind::Cork }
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub lanterns: u32,
    /// The most lanterns lit in a row.
    pub best_streak: u32,
    pub blocks: u32,
    pub shooed: u32,
    pub flotsam: u32,
    pub capsizes: u32,
    /// Those of the capsizes that came in a run for the gate.
    pub gate_capsizes: u32,
    pub near_misses: u32,
    /// Times that a skiff's light roused a hunter before the last lantern.
    pub rousings: u32,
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
            gate_capsizes: self.gate_capsizes.saturating_add(other.gate_capsizes),
            near_misses: self.near_misses.saturating_add(other.near_misses),
            rousings: self.rousings.saturating_add(other.rousings),
            ticks_seen: self.ticks_seen.saturating_add(other.ticks_seen),
            ticks: self.ticks.saturating_add(other.ticks),
        }
    }
}
