//! Plays a replay's commands again, and checks that the same things happen.

use std::sync::Arc;

use skiffwick_core::night::Night;
use skiffwick_core::setup::{Choices, Purse, Setup};
use skiffwick_core::snapshot::{Phase, Snapshot};
use skiffwick_core::stage::Stage;
use skiffwick_core::tuning::Tuning;

use super::model::{RULES_REVISION, Replay, StageRecord, TICKS_BETWEEN_CHECKSUMS};
use crate::checksum::checksum;

/// What a replay's commands were found to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verified {
    pub ticks: u32,
    /// Earned by the commands, without any that an excerpt starts with.
    pub score: u32,
    pub lanterns: u32,
    /// Of the final state.
    pub checksum: u32,
    /// False if it was played with other numbers than this version's tuning table.
    pub has_standard_tuning: bool,
}

/// Why a replay does not verify.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    EarlierRules(String),
    OtherRules(String),
    UnearnedStart,
    Diverged { stage: usize, tick: u32 },
    Disjointed(usize),
    WrongScore { claimed: u32, actual: u32 },
}

impl Replay {
    pub fn verify(&self) -> Result<Verified, VerifyError> {
        let tuning = Arc::new(self.tuning()?);
        let first = &self.stages[0].setup;
        let start = first.purse;
        if !self.may_start_with(start, &first.tuning(&tuning)) || !self.may_start_on(first.night) {
            return Err(VerifyError::UnearnedStart);
        }

        let has_standard_tuning = *tuning == Tuning::default();
        let mut verified = Verified { has_standard_tuning, ..Verified::default() };
        let mut previous: Option<(&Setup, Stage)> = None;
        for (number, record) in (1..).zip(&self.stages) {
            if previous.is_some_and(|(setup, stage)| !follows(&record.setup, setup, &stage)) {
                return Err(VerifyError::Disjointed(number));
            }
            let stage = record
                .play(&tuning)
                .map_err(|tick| VerifyError::Diverged { stage: number, tick })?;
            verified.ticks += stage.now();
            verified.lanterns += stage.tally().lanterns;
            verified.score = stage.purse().score - start.score;
            verified.checksum = checksum(&stage);
            previous = Some((&record.setup, stage));
        }
        match self.label.score {
            claimed if claimed == verified.score => Ok(verified),
            claimed => Err(VerifyError::WrongScore { claimed, actual: verified.score }),
        }
    }

    /// Whether its scores and times can be compared with those of a run played now.
    pub fn has_current_rules(&self) -> bool {
        self.rules.revision == RULES_REVISION
    }

    pub(super) fn tuning(&self) -> Result<Tuning, VerifyError> {
        let (mut tuning, release) = (Tuning::default(), self.rules.release.clone());
        let is_known = |(name, value): &(String, u32)| tuning.set(name, *value).is_some();
        match self.rules.revision {
            ..RULES_REVISION => Err(VerifyError::EarlierRules(release)),
            RULES_REVISION if self.rules.tuning.iter().all(is_known) => Ok(tuning),
            _ => Err(VerifyError::OtherRules(release)),
        }
    }

    /// Only an excerpt may start on a later night, or with charms that its twist does not give.
    fn may_start_on(&self, night: Option<Night>) -> bool {
        self.label.is_excerpt
            || night.is_none_or(|it| it == Night::first(it.seed, it.boat, it.twist))
    }

    /// An excerpt may start with anything that a run could have gathered.
    fn may_start_with(&self, purse: Purse, tuning: &Tuning) -> bool {
        let fresh = Purse::new(tuning);
        let has_fair_boats = match purse.boats {
            None => self.label.assisted,
            Some(boats) if self.label.is_excerpt => (1..=tuning.boat_limit).contains(&boats.into()),
            boats => boats == fresh.boats,
        };
        let has_fair_cargo = match self.label.is_excerpt {
            true => purse.bells.iter().all(|&bells| u32::from(bells) <= tuning.bell_capacity),
            false => purse == Purse { boats: purse.boats, ..fresh },
        };
        has_fair_boats && has_fair_cargo
    }
}

/// Whether `next` is what comes after a stage that began as `setup` and ended as `stage`.
fn follows(next: &Setup, setup: &Setup, stage: &Stage) -> bool {
    let was_on_offer = match (setup.night, next.night) {
        (Some(night), Some(next)) => night.leads_to(&next),
        (night, next) => night == next,
    };
    let chosen = &Choices { difficulty: Some(next.difficulty), night: next.night };
    stage.phase() == Phase::Won && was_on_offer && *next == setup.following(stage.purse(), chosen)
}

impl StageRecord {
    /// The final state, or the tick at which play differs from the track or a checksum.
    fn play(&self, tuning: &Arc<Tuning>) -> Result<Stage, u32> {
        let mut stage = Stage::new(&self.stage_kind(), tuning.clone(), self.setup.clone());
        let (mut playback, mut snapshot) = (self.playback(), Snapshot::default());
        let mut checksums = self.checksums.iter();
        let mut matches_checksum = |stage: &Stage| checksums.next() == Some(&checksum(stage));
        for commands in self.commands.iter() {
            stage.tick(commands);
            stage.show(&mut snapshot);
            playback.step();
            let is_due = stage.now().is_multiple_of(TICKS_BETWEEN_CHECKSUMS);
            let matches_track =
                (playback.snapshot(), playback.events()) == (&snapshot, stage.events());
            if !matches_track || (is_due && !matches_checksum(&stage)) {
                return Err(stage.now());
            }
        }
        if matches_checksum(&stage) { Ok(stage) } else { Err(stage.now()) }
    }
}
