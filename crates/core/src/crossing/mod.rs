//! A crossing: a steam launch gathers drifting lanterns on the open lagoon, against the clock.

mod drift;
mod kind;
mod lagoon;
mod launch;
mod rules;
#[cfg(test)]
mod tests;

pub use kind::{CrossingKind, LAMP_TO_ROCK};
pub use lagoon::LAGOON;
pub use rules::{Crossing, Prize};
