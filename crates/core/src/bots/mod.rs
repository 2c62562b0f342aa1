//! Players that need no keyboard. They steer with the same commands as a person.

mod bot;
mod danger_map;
mod keys;
mod night_trial;
mod pilot;
mod planner;
mod skill;
mod stealth;
mod trial;
mod waypoint;

pub use bot::{Bot, BotKind};
pub use night_trial::{CharmPolicy, NightOutcome, play_long_night};
pub use trial::{Conditions, Outcome, Trial, Trials};
