//! What is saved between sessions: settings, progress, unfinished runs and replays.

mod bindings;
mod old_keys;
mod replays;
mod restore;
mod runs;
mod settings;
mod store;
mod stored;

pub use replays::{ReplayKind, ReplaySlot, ReplayStore};
pub use restore::Restored;
pub use runs::{LeftRun, RunStore};
pub use settings::{LARGEST_TEXT, SLOWEST_SPEED, Settings};
pub use skiffwick_formats::saves::progress::{
    DistrictRecord, Edition, Progress, Records, Score, TABLE_LENGTH, Table, Totals,
};
pub use store::Saves;
