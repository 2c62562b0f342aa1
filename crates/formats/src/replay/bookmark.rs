//! A place within a stage, from which a run can be continued.

use serde::{Deserialize, Serialize};
use skiffwick_core::command::Commands;
use skiffwick_core::limits::MAX_REPLAY_TICKS;
use skiffwick_core::setup::Purse;
use skiffwick_core::stage::Stage;

use super::commands::CommandLog;
use crate::checksum::checksum;

/// The commands that lead from a stage's start to one tick, and what had been earned by then.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bookmark {
    pub(super) commands: CommandLog,
    pub(super) checksum: u32,
    pub(super) score: u32,
    pub(super) boats: Option<u8>,
    pub(super) bells: [u8; 4],
}

impl Bookmark {
    /// None at all, if there are more than a replay could hold.
    pub fn commands(&self) -> impl Iterator<Item = Commands> {
        let is_sound = self.commands.ticks() <= MAX_REPLAY_TICKS.into();
        self.commands.iter().take_while(move |_| is_sound)
    }

    /// Whether the commands have led to the same state as they first did.
    pub fn is_reached_in(&self, stage: &Stage) -> bool {
        self.checksum == checksum(stage)
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// For starting the stage again: the better of what it began with and what it had come to.
    pub fn best_purse(&self, start: Purse) -> Purse {
        Purse {
            score: start.score.max(self.score),
            boats: start.boats.map(|boats| boats.max(self.boats.unwrap_or(0))),
            bells: std::array::from_fn(|player| start.bells[player].max(self.bells[player])),
            ..start
        }
    }
}
