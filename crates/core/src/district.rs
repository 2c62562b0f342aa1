//! A district: a maze, with its name, its look and the creatures that live in it.

pub use crate::hunters::{HunterKind, HunterSpec};
use crate::maze::Maze;

/// One level, as its maker wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct District {
    pub name: String,
    /// One line that teaches what is new here. May be empty.
    pub hint: String,
    pub ward: Ward,
    pub par_seconds: u32,
    /// In the order in which they come out.
    pub hunters: Vec<HunterSpec>,
    pub maze: Maze,
}

impl District {
    /// A nameless district with no hunters and no par time.
    pub fn bare(maze: Maze) -> Self {
        let (name, hint) = Default::default();
        Self { name, hint, ward: Ward::Chandlers, par_seconds: 0, hunters: Vec::new(), maze }
    }
}

/// A quarter of the town. It decides the look and the music, and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ward {
    Chandlers,
    Marsh,
    Mills,
    Harbour,
    Cisterns,
    Gardens,
}

impl Ward {
    /// In the order of the voyage.
    pub const ALL: [Self; 6] =
        [Self::Chandlers, Self::Marsh, Self::Mills, Self::Harbour, Self::Cisterns, Self::Gardens];

    /// The lasting name by which files know it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Chandlers => "chandlers",
            Self::Marsh => "marsh",
            Self::Mills => "mills",
            Self::Harbour => "harbour",
            Self::Cisterns => "cisterns",
            Self::Gardens => "gardens",
        }
    }
}
