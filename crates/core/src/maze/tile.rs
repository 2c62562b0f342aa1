//! What a cell can be, and the legend that writes it as a character.

use serde::Serialize;

use super::Direction;

/// What one cell of a maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Tile {
    // Add a new kind at the end: the fingerprints of districts depend on this order.
    Quay,
    Lantern,
    Water,
    Start,
    Gate,
    Bell,
    Burrow,
    Reeds,
    Current(Direction),
    CatfishBed,
    MothRoost,
    SwanNest,
    RatHole,
    /// Shut until a lever is thrown.
    ShutLock,
    /// Open until a lever is thrown.
    OpenLock,
    Lever,
    TideFlat,
    Lighthouse,
    Bridge,
    /// Where a fog bank starts.
    Fog,
    /// Where a night ferry starts.
    Ferry,
    Fuse,
    StringLantern,
    /// Carries a lantern string over the quay.
    Wire,
    /// Where the oil barge starts.
    Barge,
    Duckling,
    Key,
    WatchClock,
    /// What a set piece's first phase is about: a bell post, a net, a brazier and so on.
    FirstMark,
    SecondMark,
    ThirdMark,
    /// This and the rest are the centrepieces of the six set pieces.
    Boathouse,
    Willow,
    WheelHub,
    GreatLight,
    Sleeper,
    Hearth,
}

/// Declares each tile's symbol and lasting name once.
macro_rules! legend {
    ($($tile:ident $(($way:ident))? $symbol:literal $id:literal,)*) => {
        impl Tile {
            pub const ALL: [Self; [$($symbol),*].len()] = [$(Self::$tile $((Direction::$way))?),*];

            pub const fn symbol(self) -> char {
                match self {
                    $(Self::$tile $((Direction::$way))? => $symbol,)*
                }
            }

            /// The name by which legends and Tiled know it.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$tile $((Direction::$way))? => $id,)*
                }
            }
        }
    };
}

legend! {
    Quay '#' "quay",
    Lantern '.' "lantern",
    Water '~' "water",
    Start 'S' "start",
    Gate 'G' "gate",
    Bell 'B' "bell",
    Burrow 'H' "burrow",
    Reeds '%' "reeds",
    Current(Left) '<' "current-left",
    Current(Right) '>' "current-right",
    Current(Up) '^' "current-up",
    Current(Down) 'v' "current-down",
    CatfishBed 'C' "catfish",
    MothRoost 'M' "moth",
    SwanNest 'N' "swan",
    RatHole 'R' "rat",
    ShutLock 'L' "shut-lock",
    OpenLock 'J' "open-lock",
    Lever '/' "lever",
    TideFlat 'T' "tide-flat",
    Lighthouse '*' "lighthouse",
    Bridge '=' "bridge",
    Fog 'F' "fog",
    Ferry 'K' "ferry",
    Fuse '!' "fuse",
    StringLantern ':' "string-lantern",
    Wire '&' "wire",
    Barge 'W' "barge",
    Duckling 'D' "duckling",
    Key 'Y' "key",
    WatchClock 'Q' "watch-clock",
    FirstMark '1' "first-mark",
    SecondMark '2' "second-mark",
    ThirdMark '3' "third-mark",
    Boathouse '4' "grandmother-pike",
    Willow '5' "moth-queen",
    WheelHub '6' "great-wheel",
    GreatLight '7' "storm",
    Sleeper '8' "old-whiskers",
    Hearth '9' "long-frost",
}

impl Tile {
    /// One for each phase of a set piece.
    pub const MARKS: [Self; 3] = [Self::FirstMark, Self::SecondMark, Self::ThirdMark];

    /// Letters are read in either case, and a space is open water.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(Self::Water),
            _ => Self::ALL.into_iter().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol)),
        }
    }

    /// Whether it is one of the plain cells, which need no rules but those of rowing and lighting.
    pub const fn is_plain(self) -> bool {
        use Tile::*;
        matches!(self, Quay | Lantern | Water | Start | Gate | Bell | Burrow | Reeds | Current(_))
    }

    /// Whether it is quay, with or without something built on it.
    pub const fn is_solid(self) -> bool {
        use Tile::*;
        matches!(
            self,
            Quay | Lighthouse
                | Wire
                | WatchClock
                | FirstMark
                | SecondMark
                | ThirdMark
                | Boathouse
                | Willow
                | WheelHub
                | GreatLight
                | Sleeper
                | Hearth
        )
    }

    /// Whether it is a hole in the quay that something comes out of.
    pub const fn is_burrow(self) -> bool {
        matches!(self, Self::Burrow | Self::MothRoost | Self::SwanNest | Self::RatHole)
    }

    pub const fn is_lantern(self) -> bool {
        matches!(self, Self::Lantern | Self::StringLantern)
    }

    pub const fn is_lock(self) -> bool {
        matches!(self, Self::ShutLock | Self::OpenLock)
    }

    /// Whether it is a lock that is shut while the levers stand this way.
    pub const fn is_shut(self, is_thrown: bool) -> bool {
        matches!((self, is_thrown), (Self::ShutLock, false) | (Self::OpenLock, true))
    }

    /// Whether a skiff, or a hunter on the prowl, may enter.
    pub const fn is_navigable(self) -> bool {
        !self.is_solid() && !self.is_burrow()
    }

    /// Whether a barge or a ferry may enter.
    pub const fn is_deep(self) -> bool {
        self.is_navigable()
            && !matches!(self, Self::Reeds | Self::Bridge | Self::TideFlat | Self::Current(_))
    }
}
