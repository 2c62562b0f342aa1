//! The long night: a run of districts, with a canal and a charm to choose after each.
//!
//! A [`Night`] is all that has been chosen on the way to one district. What is on offer follows from
//! it alone, so one seed gives everyone the same choices and a replay's choices can be checked. What
//! charms and weather do in play is in `game/charms` and `game/weather`.

mod boat;
mod charm;
mod danger;
mod offer;
mod seed;
mod state;
#[cfg(test)]
mod tests;
mod twist;
mod weather;

pub use boat::Boat;
pub use charm::{Charm, Charms, Pairing};
pub use offer::{Canal, NIGHTS_A_SET_PIECE, Offer, Place, Reward, Side};
pub use seed::RunSeed;
pub use state::{FIRST_HOOKS, MOST_HOOKS, Night, Pick};
pub use twist::Twist;
pub use weather::Weather;
