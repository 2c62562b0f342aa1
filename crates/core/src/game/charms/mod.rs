//! What charms do in play, besides the numbers that a few of them change.
//!
//! Most answer an [`Event`](crate::event::Event), some work on every tick, and three step in when a hunter strikes.

mod answers;
mod reach;
mod rescues;
mod state;
mod steady;

pub use reach::Reach;
pub use state::CharmState;
