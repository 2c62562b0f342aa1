//! The district being made, and everything that can be done to it. Nothing here draws.

mod brush;
mod document;
mod draft;
mod history;
mod rating;
mod save_state;
mod stroke;
#[cfg(test)]
mod tests;

pub use brush::{Brush, Spot, Symmetry, Wall};
pub use document::{Document, Setting};
pub use draft::{read_draft, write_draft};
pub use rating::Rating;
pub use save_state::{OnConflict, SaveOutcome, SaveState, SourceFile};
pub use stroke::{Stroke, Tool};
