//! The district being made, and everything that can be done to it. Nothing here draws.

mod brush;
mod document;
mod draft;
mod history;
mod keeper;
mod rating;
mod save_state;
mod stroke;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Spot, Symmetry, Wall};
pub use document::{Document, Setting, has_gate};
pub use draft::{DraftFile, restore_draft};
pub use keeper::WorkKeeper;
pub use rating::Rating;
pub use save_state::{OnConflict, SaveOutcome};
pub use stroke::{Stroke, Tool};
