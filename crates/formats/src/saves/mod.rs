//! The JSON files in the saves folder: progress, settings, unfinished runs and the workshop's draft.
//!
//! They are read leniently. A value that makes no sense costs the entry that holds it, and no more.

mod damage;
pub mod draft;
mod file;
pub mod progress;
pub mod run;
mod salvage;
pub mod settings;

pub use damage::{damage_notice, keep_damaged};
pub use file::{MAX_SAVE_BYTES, SaveError, SaveFile};
pub use salvage::Salvaged;
