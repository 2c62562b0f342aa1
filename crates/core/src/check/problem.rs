//! What a check can find, and how it is put into words.

use std::fmt;

use serde::Serialize;

use crate::limits::MAX_HUNTERS;
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Something was left out, and has been supplied.
    Note,
    /// The district plays, but probably not as its maker meant.
    Warning,
    /// The district cannot be played, or cannot be won.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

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
    AddedStart,
    AddedBurrows,
    AddedLanterns(usize),
    AddedHunters(usize),
    AddedPar(u32),
}

impl Cause {
    /// The problem of these cells, or `None` if there are none.
    pub(super) fn at(self, cells: impl IntoIterator<Item = Cell>) -> Option<Problem> {
        let cells: Vec<Cell> = cells.into_iter().collect();
        (!cells.is_empty()).then_some(Problem { cause: self, cells })
    }
}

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
            | TooManyHunters(_) => Severity::Error,
            GatesOutOfReach | BellsOutOfReach | StartOutOfReach | SpareStarts | SealedBurrows
            | BurrowsBesideStart => Severity::Warning,
            AddedStart | AddedBurrows | AddedLanterns(_) | AddedHunters(_) | AddedPar(_) => {
                Severity::Note
            }
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let these = |noun| Counted(self.cells.len(), noun);
        match self.cause {
            Cause::NoStart => write!(f, "there is no start"),
            Cause::NoLanterns => write!(f, "there are no lanterns to light"),
            Cause::NoBurrow => write!(f, "the hunters need a burrow beside the skiff's water"),
            Cause::NoGateInReach => write!(f, "no gate can be reached from the start"),
            Cause::LanternsOutOfReach => write!(f, "{} cannot be reached", these("lantern")),
            Cause::TooManyHunters(count) => {
                write!(f, "there are {count} hunters, and the limit is {MAX_HUNTERS}")
            }
            Cause::GatesOutOfReach => write!(f, "{} cannot be reached", these("gate")),
            Cause::BellsOutOfReach => write!(f, "{} cannot be reached", these("bell")),
            Cause::StartOutOfReach => write!(f, "{} cut off from the first", these("start")),
            Cause::SpareStarts => write!(f, "{} more than two players use", these("start")),
            Cause::SealedBurrows => write!(f, "{} with no way out to the skiff", these("burrow")),
            Cause::BurrowsBesideStart => write!(f, "{} very near the start", these("burrow")),
            Cause::AddedStart => write!(f, "no start was given, so one was added"),
            Cause::AddedBurrows => {
                write!(f, "no usable burrow was given: added {}", these("burrow"))
            }
            Cause::AddedLanterns(count) => {
                write!(f, "put {} on the water in reach", Counted(count, "lantern"))
            }
            Cause::AddedHunters(count) => {
                write!(f, "no hunters were given: added {}", Counted(count, "hunter"))
            }
            Cause::AddedPar(seconds) => write!(f, "no par time was given: set it to {seconds} s"),
        }
    }
}

/// "1 lantern", "2 lanterns".
struct Counted(usize, &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(count, noun) = *self;
        write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" })
    }
}
