//! A replay holds all that is needed to check, watch or race a run, with no other file.

mod file;
mod leg;
#[cfg(test)]
mod tests;
mod track;
mod verify;
mod vetting;

use serde::{Deserialize, Serialize};

pub use file::{ReplayError, seal, unseal};
pub use leg::StageRecord;
pub use track::Playback;
pub use verify::{Verified, VerifyError};

use crate::tuning::Tuning;

/// Raise this with any change to the rules' code that makes the same commands play differently.
/// A change to the tuning table's numbers needs no new revision: replays carry their own.
const RULES_REVISION: u32 = 1;

pub const EXTENSION: &str = "skiffwick";

const LONGEST_TITLE: usize = 120;

/// What a list of replays shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayLabel {
    pub title: String,
    /// Seconds since 1970 in UTC.
    pub played_at: u64,
    pub score: u32,
    /// Rewind, a slower game, unlimited boats or a bot had a part in it.
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rules {
    release: String,
    revision: u32,
    /// By name, so that a release with another table can still read the file.
    tuning: Vec<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    label: ReplayLabel,
    rules: Rules,
    legs: Vec<StageRecord>,
}

impl Replay {
    pub(crate) fn new(mut label: ReplayLabel, tuning: &Tuning, legs: Vec<StageRecord>) -> Self {
        label.title = label.title.chars().take(LONGEST_TITLE).collect();
        let tuning =
            tuning.entries().iter().map(|entry| (entry.name.to_owned(), entry.value)).collect();
        let rules = Rules {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            revision: RULES_REVISION,
            tuning,
        };
        Self { label, rules, legs }
    }

    pub fn label(&self) -> &ReplayLabel {
        &self.label
    }

    /// Never empty.
    pub fn stages(&self) -> &[StageRecord] {
        &self.legs
    }

    pub fn ticks(&self) -> u32 {
        self.legs.iter().map(StageRecord::ticks).sum()
    }
}
