//! Turns the way that a bot has chosen into the key that a person would hold.

use crate::command::Command;
use crate::maze::Direction;
use crate::movement::GridMover;

/// The key that takes the skiff out of its cell this way: back to the centre first, if it is past it.
pub fn leave_by(way: Direction, skiff: &GridMover) -> Command {
    let has_missed_it = skiff.offset > 0 && way != skiff.heading;
    Command::hold(if has_missed_it { skiff.heading.opposite() } else { way })
}
