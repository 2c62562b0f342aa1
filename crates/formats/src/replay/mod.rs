//! A replay holds all that is needed to check, watch or race a run, with no other file.
//!
//! For each stage it has the commands, which `verify` plays again, and a track of what was seen,
//! which can be watched under any rules.

mod bookmark;
mod commands;
mod file;
mod model;
mod primitives;
mod recorder;
#[cfg(test)]
mod tests;
mod track;
mod verify;

pub use bookmark::Bookmark;
pub(crate) use file::LATEST_VERSION;
pub use file::{ReplayError, SIGNATURE, seal, unseal};
pub use model::{EXTENSION, Replay, ReplayLabel, StageRecord};
pub use recorder::RecordedRun;
pub use track::Playback;
pub use verify::{Verified, VerifyError};
