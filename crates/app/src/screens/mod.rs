//! Every screen but the workshop's. Each is written once, for all front ends.

mod attract;
mod bindings;
mod map;
mod modes;
mod pageant;
mod play;
mod replays;
mod scores;
mod settings;
mod stamps;
mod title;
mod viewer;

use std::rc::Rc;

use skiffwick_core::setup::Party;

use pageant::Pageant;
pub use play::{Mode, play};
use settings::SettingsScreen;
pub(crate) use title::Title;
use viewer::Viewer;

use crate::config::Opening;
use crate::context::Context;
use crate::screen::Transition;

pub(crate) fn open(opening: Opening, context: &mut Context) -> Transition {
    let mode = match opening {
        Opening::Title => return Transition::Stay,
        Opening::Replay(replay) => return Viewer::open(replay, context),
        Opening::Voyage(district) => Mode::Voyage(district),
        Opening::Maze(district) => Mode::Single(Rc::new(district)),
        Opening::Echo(replay) => Mode::Echo(Rc::new(replay)),
    };
    play(mode, Party::Solo, context)
}

/// The seconds that a screen of this age has been showing.
fn seconds(ticks: u32, between: f32) -> f32 {
    (ticks as f32 + between) / skiffwick_core::geometry::TICKS_PER_SECOND as f32
}
