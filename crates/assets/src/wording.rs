//! The words for what the simulation finds, which itself has no words.

mod districts;

use skiffwick_core::check::{Cause, Problem, Severity};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_SIDE};
use skiffwick_core::maze::{Direction, MazeError, Tile};
use skiffwick_text::{Text, text};

pub use districts::{district_hint, district_name};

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

/// What a kind of cell is called on the screen.
pub fn tile_name(tile: Tile) -> Text {
    match tile {
        Tile::Quay => text!("tile-quay"),
        Tile::Lantern => text!("tile-lantern"),
        Tile::Water => text!("tile-water"),
        Tile::Start => text!("tile-start"),
        Tile::Gate => text!("tile-gate"),
        Tile::Bell => text!("tile-bell"),
        Tile::Burrow => text!("tile-burrow"),
        Tile::Reeds => text!("tile-reeds"),
        Tile::Current(Direction::Left) => text!("tile-current-left"),
        Tile::Current(Direction::Right) => text!("tile-current-right"),
        Tile::Current(Direction::Up) => text!("tile-current-up"),
        Tile::Current(Direction::Down) => text!("tile-current-down"),
    }
}

pub fn maze_error(error: MazeError) -> Text {
    match error {
        MazeError::Empty => text!("maze-no-cells"),
        MazeError::TooLarge { width, height } => {
            text!("maze-too-large", width = width, height = height, limit = MAX_SIDE)
        }
        MazeError::UnknownSymbol(symbol) => {
            text!("maze-unknown-symbol", symbol = format!("{symbol:?}"))
        }
    }
}

pub fn problem(problem: &Problem) -> Text {
    let count = problem.cells.len();
    match problem.cause {
        Cause::NoStart => text!("problem-no-start"),
        Cause::NoLanterns => text!("problem-no-lanterns"),
        Cause::NoBurrow => text!("problem-no-burrow"),
        Cause::NoGateInReach => text!("problem-no-gate-in-reach"),
        Cause::LanternsOutOfReach => text!("problem-lanterns-out-of-reach", count = count),
        Cause::TooManyHunters(count) => {
            text!("problem-too-many-hunters", count = count, limit = MAX_HUNTERS)
        }
        Cause::GatesOutOfReach => text!("problem-gates-out-of-reach", count = count),
        Cause::BellsOutOfReach => text!("problem-bells-out-of-reach", count = count),
        Cause::StartOutOfReach => text!("problem-starts-out-of-reach", count = count),
        Cause::SpareStarts => text!("problem-spare-starts", count = count),
        Cause::SealedBurrows => text!("problem-sealed-burrows", count = count),
        Cause::BurrowsBesideStart => text!("problem-burrows-beside-start", count = count),
        Cause::HuntersInCorridor => text!("problem-hunters-in-corridor"),
        Cause::NoRoomForHunters => text!("problem-no-room-for-hunters"),
        Cause::AddedStart => text!("problem-added-start"),
        Cause::AddedBurrows => text!("problem-added-burrows", count = count),
        Cause::AddedLanterns(count) => text!("problem-added-lanterns", count = count),
        Cause::AddedHunters(count) => text!("problem-added-hunters", count = count),
        Cause::AddedPar(seconds) => text!("problem-added-par", seconds = seconds),
    }
}
