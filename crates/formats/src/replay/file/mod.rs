//! A replay as a file: its label and rules, then each stage, in a container.

mod container;
mod maze;
mod night;
mod v1;
mod v2;

pub(crate) use container::LATEST_VERSION;
pub use container::{ReplayError, SIGNATURE, seal, unseal};
use serde::de::DeserializeOwned;
use skiffwick_core::limits::{MAX_REPLAY_BYTES, MAX_REPLAY_STAGES, MAX_REPLAY_TICKS};

use super::model::{Replay, ReplayLabel, Rules, StageRecord};
use super::primitives::append;

/// The label and the rules come first, and within this many bytes.
const MAX_PREAMBLE_BYTES: usize = 8 << 10;

impl Replay {
    /// In the latest version.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let mut contents = Vec::new();
        append(&mut contents, &v2::Preamble::of(self));
        self.stages.iter().for_each(|stage| append(&mut contents, &v2::Stage::of(stage)));
        if contents.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(seal(LATEST_VERSION, &contents))
    }

    /// Reads any released version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        match unseal(bytes)? {
            (1, contents) => read(&contents, v1::Preamble::into_live, v1::Stage::into_live),
            (_, contents) => read(&contents, v2::Preamble::into_live, v2::Stage::into_live),
        }
    }
}

fn read<'a, Preamble: DeserializeOwned, Stage: serde::Deserialize<'a>>(
    contents: &'a [u8],
    preamble_into_live: fn(Preamble) -> (ReplayLabel, Rules),
    stage_into_live: fn(Stage) -> Option<StageRecord>,
) -> Result<Replay, ReplayError> {
    let start = &contents[..contents.len().min(MAX_PREAMBLE_BYTES)];
    let (preamble, after) = postcard::take_from_bytes(start).or(Err(ReplayError::Malformed))?;
    let mut rest = &contents[start.len() - after.len()..];

    let (mut stages, mut ticks) = (Vec::new(), 0);
    while !rest.is_empty() || stages.is_empty() {
        let stored;
        (stored, rest) = postcard::take_from_bytes(rest).or(Err(ReplayError::Malformed))?;
        let stage = stage_into_live(stored).ok_or(ReplayError::Malformed)?;
        ticks += stage.commands.ticks();
        if ticks > MAX_REPLAY_TICKS.into() || stages.len() == MAX_REPLAY_STAGES {
            return Err(ReplayError::TooLong);
        }
        if !stage.is_valid() {
            return Err(ReplayError::Malformed);
        }
        stages.push(stage);
    }
    let (label, rules) = preamble_into_live(preamble);
    Ok(Replay { label, rules, stages })
}
