//! What can be painted, where, and how a mirror repeats it.

use skiffwick_core::check::is_unique;
use skiffwick_core::maze::{Cell, Direction, Extent, Tile};

/// What a stroke paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    /// Moves the start instead of adding another.
    OnlyStart,
    Wall {
        is_present: bool,
    },
}

impl Brush {
    /// The brush that erases what this one paints.
    pub fn eraser(self) -> Self {
        match self {
            Self::Tile(Tile::Quay) => Self::Tile(Tile::Lantern),
            Self::Wall { .. } => Self::Wall { is_present: false },
            _ => Self::Tile(Tile::Quay),
        }
    }

    /// Whether the mirror repeats it.
    pub fn is_mirrored(self) -> bool {
        match self {
            Self::OnlyStart | Self::Tile(Tile::Start) => false,
            Self::Tile(tile) => !is_unique(tile),
            Self::Wall { .. } => true,
        }
    }

    /// Walls run between posts, at the corners of cells, and there is one more of those each way.
    pub fn spots(self, extent: Extent) -> Extent {
        let extra = u16::from(matches!(self, Self::Wall { .. }));
        Extent::new(extent.width + extra, extent.height + extra)
    }
}

/// A cell or, for the wall brush, the post at that cell's top left corner.
pub type Spot = Cell;

/// The place of a thin wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub cell: Cell,
    pub side: Direction,
}

impl Wall {
    /// Between two neighbouring posts.
    pub fn between(one: Spot, other: Spot, extent: Extent) -> Self {
        // The far edges are the same as the near ones, since the maze wraps.
        let cell = Cell::new(one.x.min(other.x) % extent.width, one.y.min(other.y) % extent.height);
        Self { cell, side: if one.y == other.y { Direction::Up } else { Direction::Left } }
    }
}

/// The axes in which strokes are mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Symmetry {
    /// Off, left and right, top and bottom, both, and off again.
    pub fn next(self) -> Self {
        Self { left_right: !self.left_right, top_bottom: self.top_bottom != self.left_right }
    }

    /// Each reflection that this symmetry asks for. The original comes last, so that it wins on an axis.
    pub fn reflections(self) -> impl Iterator<Item = Self> {
        let wanted = move |reflection: &Self| {
            reflection.left_right <= self.left_right && reflection.top_bottom <= self.top_bottom
        };
        [(true, true), (true, false), (false, true), (false, false)]
            .map(|(left_right, top_bottom)| Self { left_right, top_bottom })
            .into_iter()
            .filter(wanted)
    }

    pub fn spot(self, spot: Spot, spots: Extent) -> Spot {
        Spot::new(
            if self.left_right { spots.width - 1 - spot.x } else { spot.x },
            if self.top_bottom { spots.height - 1 - spot.y } else { spot.y },
        )
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let is_reversed = if direction.is_horizontal() { self.left_right } else { self.top_bottom };
        if is_reversed { direction.opposite() } else { direction }
    }
}
