//! What a check can find.

use crate::maze::{Cell, Tile};

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Something was left out, and has been supplied.
    Note,
    /// The district plays, but probably not as its maker meant.
    Warning,
    /// The district cannot be played, or cannot be won.
    Error,
}

/// A kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoStart,
    NoLanterns,
    NoBurrow,
    NoGateInReach,
    LanternsOutOfReach,
    TooManyHunters(usize),
    GatesOutOfReach,
    BellsOutOfReach,
    StartOutOfReach,
    SpareStarts,
    SealedBurrows,
    BurrowsBesideStart,
    HuntersInCorridor,
    LocksWithoutLever,
    LeversWithoutLock,
    FusesWithoutString,
    CatfishNeverWake,
    /// More of this tile than [`MAX_WORKS`](crate::limits::MAX_WORKS).
    TooMany(Tile),
    /// The cells ask for different goals, or repeat what there can be only one of.
    MixedGoals,
    GoalNeedsGate,
    BargeHasNoWay,
    /// Ducklings, keys, or a set piece's marks.
    GoalOutOfReach,
    VigilWithoutMoths,
    /// The set piece has none of this mark.
    NoMarks(Tile),
    MarksWithoutSetPiece,
    NoRoomForWheel,
    AddedStart,
    AddedBurrows,
    AddedLanterns(usize),
    AddedHunters(usize),
    NoRoomForHunters,
    AddedPar(u32),
}

impl Cause {
    /// The problem of these cells, or `None` if there are none.
    pub(super) fn at(self, cells: impl IntoIterator<Item = Cell>) -> Option<Problem> {
        let cells: Vec<Cell> = cells.into_iter().collect();
        (!cells.is_empty()).then_some(Problem { cause: self, cells })
    }
}

/// Something that is wrong with a district, or that was supplied for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: Cause,
    /// The cells concerned. Empty when it is the district as a whole.
    pub cells: Vec<Cell>,
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self { cause, cells: Vec::new() }
    }
}

impl Problem {
    pub fn severity(&self) -> Severity {
        use Cause::*;
        match self.cause {
            NoStart | NoLanterns | NoBurrow | NoGateInReach | LanternsOutOfReach
            | TooManyHunters(_) | LocksWithoutLever | TooMany(_) | MixedGoals | GoalNeedsGate
            | BargeHasNoWay | GoalOutOfReach | NoMarks(_) | NoRoomForWheel => Severity::Error,
            GatesOutOfReach | BellsOutOfReach | StartOutOfReach | SpareStarts | SealedBurrows
            | BurrowsBesideStart | HuntersInCorridor | LeversWithoutLock | FusesWithoutString
            | CatfishNeverWake | VigilWithoutMoths | MarksWithoutSetPiece => Severity::Warning,
            AddedStart | AddedBurrows | AddedLanterns(_) | AddedHunters(_) | NoRoomForHunters
            | AddedPar(_) => Severity::Note,
        }
    }
}
