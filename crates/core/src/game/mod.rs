//! A district in play. [`Game`] is its whole state, and [`Game::tick`] the order of its rules.

mod bell_wave;
mod candle;
mod charms;
mod collisions;
mod decoy;
mod flotsam;
mod goals;
mod lightning;
mod night_rules;
mod pickups;
mod rules;
mod show;
mod sight;
mod spawn;
#[cfg(test)]
mod tests;

mod weather;
mod works;

pub use collisions::Culprit;
pub(crate) use goals::LampAdvice;
pub use goals::yard_marks;
pub use rules::Game;
