//! The things that bob up in lit water.

use serde::Serialize;

/// A rung of the ladder that each catch climbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum FlotsamKind {
    #[default]
    Cork,
    Bottle,
    Oar,
    Teapot,
    Compass,
    MusicBox,
}

impl FlotsamKind {
    pub const ALL: [Self; 6] =
        [Self::Cork, Self::Bottle, Self::Oar, Self::Teapot, Self::Compass, Self::MusicBox];

    pub fn next(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }
}
