//! Turns the way that a bot has chosen into the key that a person would hold.

use crate::command::Command;
use crate::maze::Direction;
use crate::movement::GridMover;

/// The key that takes the skiff out of its cell this way: back to the centre first, if it is past it.
pub fn leave_by(way: Direction, skiff: &GridMover) -> Command {
    let has_missed_it = skiff.offset > 0 && way != skiff.heading;
    // From within a tick of the centre, turning round would only miss it from the other side.
    let would_overshoot = skiff.offset < skiff.speed() && way != skiff.heading.opposite();
    Command::hold(match has_missed_it {
        true if would_overshoot => skiff.heading,
        true => skiff.heading.opposite(),
        false => way,
    })
}
