//! Replays from paths.

use std::path::Path;

use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_formats::replay::Replay;

use crate::files;

/// The error is the cause alone, without the path.
pub fn read(path: &Path) -> Result<Replay, String> {
    files::protect(path);
    let bytes = files::read(path, MAX_REPLAY_BYTES).map_err(|cause| cause.to_string())?;
    Replay::from_bytes(&bytes).map_err(|cause| cause.to_string())
}
