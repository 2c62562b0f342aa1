//! Players that need no keyboard. They steer with the same commands as a person.

mod bot;
mod careful;
mod danger_map;
mod keys;
mod pilot;
mod trial;

pub use bot::{Bot, BotKind};
pub use trial::{Outcome, Trial, Trials};
