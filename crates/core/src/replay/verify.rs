//! Plays a replay's commands again, and checks that the same things happen.

use std::sync::Arc;

use super::{RULES_REVISION, Replay};
use crate::geometry::TICKS_PER_SECOND;
use crate::run::log::TICKS_BETWEEN_CHECKSUMS;
use crate::setup::Setup;
use crate::snapshot::{Phase, Snapshot};
use crate::stage::Stage;
use crate::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verified {
    pub ticks: u32,
    pub score: u32,
    pub lanterns: u32,
    /// Of the final state.
    pub checksum: u32,
    /// False if it was played with other numbers than this version's tuning table.
    pub has_standard_tuning: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error(
        "it was recorded by Skiffwick {0}, whose rules differ; it can still be watched and raced"
    )]
    RulesDiffer(String),
    #[error("stage {stage} plays differently from its record by second {}", tick / TICKS_PER_SECOND)]
    Diverged { stage: usize, tick: u32 },
    #[error("stage {0} does not start as the one before it ended")]
    Disjointed(usize),
    #[error("it claims a score of {claimed}, but its commands score {actual}")]
    WrongScore { claimed: u32, actual: u32 },
}

impl Replay {
    pub fn verify(&self) -> Result<Verified, VerifyError> {
        let value_of = |name: &str| {
            self.rules.tuning.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
        };
        let tuning =
            Tuning::from_values(value_of).filter(|_| self.rules.revision == RULES_REVISION);
        let tuning =
            Arc::new(tuning.ok_or_else(|| VerifyError::RulesDiffer(self.rules.release.clone()))?);

        let has_standard_tuning = *tuning == Tuning::default();
        let mut verified =
            Verified { ticks: 0, score: 0, lanterns: 0, checksum: 0, has_standard_tuning };
        let mut next_setup: Option<Setup> = None;
        for (number, leg) in (1..).zip(&self.legs) {
            if number > 1 && next_setup != Some(leg.setup) {
                return Err(VerifyError::Disjointed(number));
            }
            let stage = leg
                .verify(&tuning)
                .map_err(|tick| VerifyError::Diverged { stage: number, tick })?;
            next_setup = (stage.phase() == Phase::Won).then(|| leg.setup.following(stage.purse()));
            verified.ticks += stage.now();
            verified.lanterns += stage.tally().lanterns;
            (verified.score, verified.checksum) = (stage.purse().score, leg.last_checksum);
        }
        match self.label.score {
            claimed if claimed == verified.score => Ok(verified),
            claimed => Err(VerifyError::WrongScore { claimed, actual: verified.score }),
        }
    }
}

impl super::StageRecord {
    /// The final state, or the tick by which play had diverged.
    fn verify(&self, tuning: &Arc<Tuning>) -> Result<Stage, u32> {
        let venue = self.venue().map_err(|_| 0u32)?;
        let (mut recorded, mut scratch, mut diverged_by) =
            (self.checksums.iter(), Snapshot::default(), None);
        let (stage, track) = self.re_enact(&venue, tuning, |stage| {
            let is_due = stage.now().is_multiple_of(TICKS_BETWEEN_CHECKSUMS);
            if is_due && recorded.next() != Some(&stage.checksum(&mut scratch)) {
                diverged_by.get_or_insert(stage.now());
            }
        });
        match diverged_by {
            None if stage.checksum(&mut scratch) == self.last_checksum && track == self.track => {
                Ok(stage)
            }
            tick => Err(tick.unwrap_or(stage.now())),
        }
    }
}
