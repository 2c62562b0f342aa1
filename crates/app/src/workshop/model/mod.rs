//! The district being made, and everything that can be done to it. Nothing here draws.

mod bench;
mod brush;
mod filing;
mod history;
mod rating;
mod stroke;
#[cfg(test)]
mod tests;

pub use bench::{Bench, Setting};
pub use brush::{Brush, Spot, Symmetry, Wall};
pub use filing::{Filing, Origin, Saved, WhenTaken};
pub use rating::Rating;
pub use stroke::{Stroke, Tool};
