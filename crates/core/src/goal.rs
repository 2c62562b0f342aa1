//! What wins a district. The maze decides it, and `game/goals` has the rules of each.

use crate::maze::{Maze, Tile};

/// How many phases a set piece has.
pub const PHASES: u8 = Tile::MARKS.len() as u8;

/// The condition for winning a district. Where there is a gate, a skiff must then row to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    LightEveryLantern,
    /// Light the oil barge's way to the gate.
    Escort,
    /// Lead every duckling to the gate.
    Ducklings,
    /// Take every key in a town that is already lit.
    SlipOut,
    /// Keep enough lanterns lit for long enough.
    Vigil,
    SetPiece(SetPiece),
}

/// The three-phase district that ends a ward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SetPiece {
    GrandmotherPike,
    MothQueen,
    GreatWheel,
    Storm,
    OldWhiskers,
    LongFrost,
}

impl Goal {
    pub fn of(maze: &Maze) -> Self {
        let setter = maze.find_by(|tile| Self::set_by(tile).is_some()).next();
        setter.and_then(|cell| Self::set_by(maze.tile(cell))).unwrap_or(Self::LightEveryLantern)
    }

    /// The goal that a maze has if it holds this tile.
    pub const fn set_by(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::Barge => Self::Escort,
            Tile::Duckling => Self::Ducklings,
            Tile::Key => Self::SlipOut,
            Tile::WatchClock => Self::Vigil,
            Tile::Boathouse => Self::SetPiece(SetPiece::GrandmotherPike),
            Tile::Willow => Self::SetPiece(SetPiece::MothQueen),
            Tile::WheelHub => Self::SetPiece(SetPiece::GreatWheel),
            Tile::GreatLight => Self::SetPiece(SetPiece::Storm),
            Tile::Sleeper => Self::SetPiece(SetPiece::OldWhiskers),
            Tile::Hearth => Self::SetPiece(SetPiece::LongFrost),
            _ => return None,
        })
    }

    /// The name by which the command line knows it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::LightEveryLantern => "light",
            Self::Escort => "escort",
            Self::Ducklings => "ducklings",
            Self::SlipOut => "slip-out",
            Self::Vigil => "vigil",
            Self::SetPiece(piece) => piece.centrepiece().id(),
        }
    }
}

impl SetPiece {
    /// In the order of the wards.
    pub const ALL: [Self; 6] = [
        Self::GrandmotherPike,
        Self::MothQueen,
        Self::GreatWheel,
        Self::Storm,
        Self::OldWhiskers,
        Self::LongFrost,
    ];

    pub const fn centrepiece(self) -> Tile {
        match self {
            Self::GrandmotherPike => Tile::Boathouse,
            Self::MothQueen => Tile::Willow,
            Self::GreatWheel => Tile::WheelHub,
            Self::Storm => Tile::GreatLight,
            Self::OldWhiskers => Tile::Sleeper,
            Self::LongFrost => Tile::Hearth,
        }
    }
}
