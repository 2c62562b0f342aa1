//! A district: a maze, with its name, its look and the creatures that live in it.

use serde::{Deserialize, Serialize};

use crate::bounded;
use crate::limits::MAX_HUNTERS;
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct District {
    pub name: String,
    /// One line that teaches what is new here. May be empty.
    pub hint: String,
    pub ward: Ward,
    pub par_seconds: u32,
    /// In the order in which they come out.
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_HUNTERS>")]
    pub hunters: Vec<HunterSpec>,
    pub maze: Maze,
}

impl District {
    /// A nameless district with no hunters and no par time.
    pub fn bare(maze: Maze) -> Self {
        let (name, hint) = Default::default();
        Self { name, hint, ward: Ward::Chandlers, par_seconds: 0, hunters: Vec::new(), maze }
    }

    /// The same for districts that play the same, whatever they are called.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(&postcard::to_allocvec(&(&self.maze, &self.hunters)).unwrap_or_default())
    }
}

/// A quarter of the town. It decides the look and the music, and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ward {
    Chandlers,
    Marsh,
    Mills,
    Harbour,
}

impl Ward {
    /// In the order of the voyage.
    pub const ALL: [Self; 4] = [Self::Chandlers, Self::Marsh, Self::Mills, Self::Harbour];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Chandlers => "Chandlers' Lanes",
            Self::Marsh => "Stilt Marsh",
            Self::Mills => "The Millraces",
            Self::Harbour => "Old Harbour",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HunterKind {
    Carp,
    Pike,
    Eel,
    Crab,
    Otter,
    Heron,
}

impl HunterKind {
    pub const ALL: [Self; 6] =
        [Self::Carp, Self::Pike, Self::Eel, Self::Crab, Self::Otter, Self::Heron];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Carp => "Carp",
            Self::Pike => "Pike",
            Self::Eel => "Eel",
            Self::Crab => "Crab",
            Self::Otter => "Otter",
            Self::Heron => "Heron",
        }
    }
}

/// One hunter of a district. What is left unset comes from the tuning table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HunterSpec {
    pub kind: HunterKind,
    /// Cruising speed, as a percentage of the skiff's.
    pub speed: Option<u8>,
    /// An otter's chance, in percent, of taking the shortest way at a junction.
    pub cunning: Option<u8>,
}

impl From<HunterKind> for HunterSpec {
    fn from(kind: HunterKind) -> Self {
        Self { kind, speed: None, cunning: None }
    }
}
