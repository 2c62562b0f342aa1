//! Every screen. Each is written once, for all front ends.

mod almanac;
mod attract;
mod bindings;
mod cutscene;
mod daily;
mod left_runs;
mod long_night;
mod map;
mod modes;
mod night_parts;
mod opening;
mod page;
mod play;
mod replay_actions;
mod replays;
mod scores;
mod settings;
mod title;
mod viewer;
mod workshop;

pub use opening::open;
pub use title::TitleScreen;
