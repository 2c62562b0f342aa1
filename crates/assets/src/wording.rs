//! The words for what the simulation finds, which itself has no words.

mod districts;

use skiffwick_core::check::{Cause, Problem, Severity};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_SIDE, MAX_WORKS};
use skiffwick_core::maze::{Direction, MazeError, Tile};
use skiffwick_text::{Text, text};

pub(crate) use districts::name_at;
pub use districts::{district_hint, district_name};

pub const fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::Error => "error",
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
        Tile::CatfishBed => text!("tile-catfish"),
        Tile::MothRoost => text!("tile-moth"),
        Tile::SwanNest => text!("tile-swan"),
        Tile::RatHole => text!("tile-rat"),
        Tile::ShutLock => text!("tile-shut-lock"),
        Tile::OpenLock => text!("tile-open-lock"),
        Tile::Lever => text!("tile-lever"),
        Tile::TideFlat => text!("tile-tide-flat"),
        Tile::Lighthouse => text!("tile-lighthouse"),
        Tile::Bridge => text!("tile-bridge"),
        Tile::Fog => text!("tile-fog"),
        Tile::Ferry => text!("tile-ferry"),
        Tile::Fuse => text!("tile-fuse"),
        Tile::StringLantern => text!("tile-string-lantern"),
        Tile::Wire => text!("tile-wire"),
        Tile::Barge => text!("tile-barge"),
        Tile::Duckling => text!("tile-duckling"),
        Tile::Key => text!("tile-key"),
        Tile::WatchClock => text!("tile-watch-clock"),
        Tile::FirstMark => text!("tile-first-mark"),
        Tile::SecondMark => text!("tile-second-mark"),
        Tile::ThirdMark => text!("tile-third-mark"),
        Tile::Boathouse => text!("tile-boathouse"),
        Tile::Willow => text!("tile-willow"),
        Tile::WheelHub => text!("tile-wheel-hub"),
        Tile::GreatLight => text!("tile-great-light"),
        Tile::Sleeper => text!("tile-sleeper"),
        Tile::Hearth => text!("tile-hearth"),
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
        Cause::LocksWithoutLever => text!("problem-locks-without-lever"),
        Cause::LeversWithoutLock => text!("problem-levers-without-lock"),
        Cause::FusesWithoutString => text!("problem-fuses-without-string"),
        Cause::CatfishNeverWake => text!("problem-catfish-never-wakes"),
        Cause::TooMany(tile) => {
            text!("problem-too-many", cell = tile_name(tile), limit = MAX_WORKS)
        }
        Cause::MixedGoals => text!("problem-mixed-goals"),
        Cause::GoalNeedsGate => text!("problem-goal-needs-gate"),
        Cause::BargeHasNoWay => text!("problem-barge-has-no-way"),
        Cause::GoalOutOfReach => text!("problem-goal-out-of-reach"),
        Cause::VigilWithoutMoths => text!("problem-vigil-without-moths"),
        Cause::NoMarks(tile) => text!("problem-no-marks", mark = tile.symbol().to_string()),
        Cause::MarksWithoutSetPiece => text!("problem-marks-without-set-piece"),
        Cause::NoRoomForWheel => text!("problem-no-room-for-wheel"),
        Cause::AddedStart => text!("problem-added-start"),
        Cause::AddedBurrows => text!("problem-added-burrows", count = count),
        Cause::AddedLanterns(count) => text!("problem-added-lanterns", count = count),
        Cause::AddedHunters(count) => text!("problem-added-hunters", count = count),
        Cause::AddedPar(seconds) => text!("problem-added-par", seconds = seconds),
    }
}
