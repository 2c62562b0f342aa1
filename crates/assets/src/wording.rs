//! The English for what the simulation finds, which itself has no words.

use std::fmt;

use skiffwick_core::check::{Cause, Problem, Severity};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_SIDE};
use skiffwick_core::maze::{Direction, MazeError, Tile};

pub const fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::Error => "error",
    }
}

/// What a kind of cell is called in a legend.
pub const fn tile(tile: Tile) -> &'static str {
    match tile {
        Tile::Quay => "quay",
        Tile::Lantern => "lantern",
        Tile::Water => "water",
        Tile::Start => "start",
        Tile::Gate => "gate",
        Tile::Bell => "bell",
        Tile::Burrow => "burrow",
        Tile::Reeds => "reeds",
        Tile::Current(Direction::Left) => "current-left",
        Tile::Current(Direction::Right) => "current-right",
        Tile::Current(Direction::Up) => "current-up",
        Tile::Current(Direction::Down) => "current-down",
    }
}

pub fn maze_error(error: MazeError) -> String {
    match error {
        MazeError::Empty => "the maze has no cells".to_owned(),
        MazeError::TooLarge { width, height } => {
            format!("the maze is {width}x{height} cells, and the limit is {MAX_SIDE}x{MAX_SIDE}")
        }
        MazeError::UnknownSymbol(symbol) => format!("{symbol:?} is not in the legend"),
    }
}

pub fn problem(problem: &Problem) -> String {
    let these = |noun| Counted(problem.cells.len(), noun);
    match problem.cause {
        Cause::NoStart => "there is no start".to_owned(),
        Cause::NoLanterns => "there are no lanterns to light".to_owned(),
        Cause::NoBurrow => "the hunters need a burrow beside the skiff's water".to_owned(),
        Cause::NoGateInReach => "no gate can be reached from the start".to_owned(),
        Cause::LanternsOutOfReach => format!("{} cannot be reached", these("lantern")),
        Cause::TooManyHunters(count) => {
            format!("there are {count} hunters, and the limit is {MAX_HUNTERS}")
        }
        Cause::GatesOutOfReach => format!("{} cannot be reached", these("gate")),
        Cause::BellsOutOfReach => format!("{} cannot be reached", these("bell")),
        Cause::StartOutOfReach => format!("{} cut off from the first", these("start")),
        Cause::SpareStarts => format!("{} more than four players use", these("start")),
        Cause::SealedBurrows => format!("{} with no way out to the skiff", these("burrow")),
        Cause::BurrowsBesideStart => format!("{} very near the start", these("burrow")),
        Cause::HuntersInCorridor => {
            "the water is one corridor, with no way past a hunter: add a loop or a bell".to_owned()
        }
        Cause::NoRoomForHunters => {
            "no hunters were added: the water is one corridor, with no way past one".to_owned()
        }
        Cause::AddedStart => "no start was given, so one was added".to_owned(),
        Cause::AddedBurrows => {
            format!("no usable burrow was given: added {}", these("burrow"))
        }
        Cause::AddedLanterns(count) => {
            format!("put {} on the water in reach", Counted(count, "lantern"))
        }
        Cause::AddedHunters(count) => {
            format!("no hunters were given: added {}", Counted(count, "hunter"))
        }
        Cause::AddedPar(seconds) => format!("no par time was given: set it to {seconds} s"),
    }
}

/// "1 lantern", "2 lanterns".
pub struct Counted(pub usize, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(count, noun) = *self;
        write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    }
}
