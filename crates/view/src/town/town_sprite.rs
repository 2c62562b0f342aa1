//! One sprite of the town, and where it goes.

use skiffwick_core::maze::Direction;
use skiffwick_render::{Colour, Rect, Sprite};

use super::terrain::GridPos;

/// The town is laid out in the units of its SVG art.
pub const ART_CELL: i32 = 100;

/// The order in which sprites are painted, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PaintLayer {
    Shadow,
    QuayWall,
    Ground,
    Buildings,
    /// A lantern's light on the water, which only the lit town has.
    Pool,
    /// What the player must be able to read. It keeps its colours at night.
    Features,
    Arches,
    /// Drawn in each frame, as bright as the house is awake.
    Windows,
}

/// A sprite of the town, with its layer and rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TownSprite {
    pub layer: PaintLayer,
    pub name: String,
    /// In art units as it is planned, and in a chunk's own pixels once it is placed.
    pub rect: Rect,
    pub quarter_turns: i32,
    pub tint: Colour,
    /// The position whose light it takes.
    pub pos: GridPos,
}

impl TownSprite {
    /// The sprite `town/name`, filling a position.
    pub fn new(layer: PaintLayer, name: impl std::fmt::Display, pos: GridPos) -> Self {
        let rect = Rect::new(pos.x * ART_CELL, pos.y * ART_CELL, ART_CELL, ART_CELL);
        let name = format!("town/{name}");
        Self { layer, name, rect, quarter_turns: 0, tint: Colour::WHITE, pos }
    }

    /// Like [`Self::new`], for a sprite from outside `town/`.
    pub fn borrowed(layer: PaintLayer, name: &str, pos: GridPos) -> Self {
        Self { name: name.to_owned(), ..Self::new(layer, name, pos) }
    }

    /// For art that is not one cell square: the size of its view box, about the same centre.
    pub fn sized(self, width: i32, height: i32) -> Self {
        let rect = Rect::centred(self.rect.centre_x(), self.rect.centre_y(), width, height);
        Self { rect, ..self }
    }

    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self { rect: self.rect.shifted(right, down), ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    /// Turns art that is drawn facing right, and then moves it `forward`.
    pub fn facing(self, way: Direction, forward: i32) -> Self {
        let Rect { width, height, .. } = self.rect;
        let turned = if way.is_horizontal() { self } else { self.sized(height, width) };
        let step = way.step() * forward;
        Self { quarter_turns: way as i32, ..turned }.shifted(step.x, step.y)
    }

    pub fn sprite(&self) -> Sprite<'_> {
        Sprite::named(&self.name).quarter_turns(self.quarter_turns).tint(self.tint)
    }
}
