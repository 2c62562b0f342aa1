//! Players that need no keyboard. They steer with the same commands as a person.

mod bot;
mod danger_map;
mod keys;
mod pilot;
mod planner;
mod skill;
mod stealth;
mod trial;
mod waypoint;

pub use bot::{Bot, BotKind};
pub use trial::{Conditions, Outcome, Trial, Trials};
