//! Finds what is wrong with a district, and supplies what a maze file left out.
//!
//! Everything here takes a fixed number of passes over the cells.

mod burrows;
mod complete;
mod goals;
mod inspect;
mod problem;
mod reach;
#[cfg(test)]
mod tests;
mod works;

pub use complete::{Gaps, complete, par_for};
pub use goals::is_unique;
pub use inspect::{gate_distance, is_playable, problems};
pub use problem::{Cause, Problem, Severity};
