//! A crossing: a steam launch gathers drifting lanterns on the open lagoon, against the clock.

mod drift;
mod lagoon;
mod launch;
mod rules;
#[cfg(test)]
mod tests;

pub use lagoon::LAGOON;
pub use rules::{Crossing, Prize};
