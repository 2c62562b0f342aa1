//! Goes straight to the screen that an [`Opening`] names.

use std::rc::Rc;

use skiffwick_core::party::Party;

use super::play::{Mode, play};
use super::viewer::ReplayViewer;
use super::workshop::{edit_district, open_guess};
use crate::config::Opening;
use crate::context::Context;
use crate::screen::Transition;

pub fn open(opening: Opening, context: &mut Context) -> Transition {
    let mode = match opening {
        Opening::Title => return Transition::Stay,
        Opening::Replay(replay) => return ReplayViewer::open(replay, None, context),
        Opening::Edit(file, district) => return edit_district(&file, district, context),
        Opening::Guess(source) => return open_guess(source, context),
        Opening::Voyage(district) => Mode::Voyage(district),
        Opening::Maze(district) => Mode::Single(Rc::new(district)),
        Opening::Echo(replay) => Mode::Echo(Rc::new(replay)),
    };
    play(mode, Party::SOLO, context)
}
