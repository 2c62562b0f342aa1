//! The track: what was seen on every tick, kept so that a replay can be watched under any rules.
//!
//! Between changes every entity just drifts along its velocity, so only the changes are stored. The
//! writer runs the same drift as the reader and notes each difference, which makes playback exact.
//! In memory a track is always in the latest version's bytes.

mod change;
mod playback;
pub mod v1;
mod v2;
mod validate;
mod writer;

pub use change::Bounds;
pub use playback::Playback;
pub use validate::is_valid;
pub use writer::{TrackPosition, TrackWriter};
