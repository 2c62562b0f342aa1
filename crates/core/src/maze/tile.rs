//! What a cell can be, and the legend that writes it as a character.

use serde::Serialize;

use super::Direction;

/// What one cell of a maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Tile {
    Quay,
    Lantern,
    Water,
    Start,
    Gate,
    Bell,
    Burrow,
    Reeds,
    Current(Direction),
}

impl Tile {
    pub const ALL: [Self; 12] = [
        Self::Quay,
        Self::Lantern,
        Self::Water,
        Self::Start,
        Self::Gate,
        Self::Bell,
        Self::Burrow,
        Self::Reeds,
        Self::Current(Direction::Left),
        Self::Current(Direction::Right),
        Self::Current(Direction::Up),
        Self::Current(Direction::Down),
    ];

    pub const fn symbol(self) -> char {
        match self {
            Self::Quay => '#',
            Self::Lantern => '.',
            Self::Water => '~',
            Self::Start => 'S',
            Self::Gate => 'G',
            Self::Bell => 'B',
            Self::Burrow => 'H',
            Self::Reeds => '%',
            Self::Current(Direction::Left) => '<',
            Self::Current(Direction::Right) => '>',
            Self::Current(Direction::Up) => '^',
            Self::Current(Direction::Down) => 'v',
        }
    }

    /// Letters are read in either case, and a space is open water.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(Self::Water),
            _ => Self::ALL.into_iter().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol)),
        }
    }

    /// Whether a skiff, or a hunter on the prowl, may enter.
    pub const fn is_navigable(self) -> bool {
        !matches!(self, Self::Quay | Self::Burrow)
    }
}
