//! The parts of a Tiled file that matter to a maze. An `at` is a byte offset, for messages.

use std::ops::Add;

use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_text::text;

use crate::mazes::ParseError;
use crate::mazes::legend::mark_name;

/// Of layers, chunks and objects together.
pub const MAX_MARKS: usize = 1 << 16;
/// In all layers together, at four bytes each once decompressed.
pub const MAX_TILES: usize = MAX_MAZE_BYTES / 4;
pub const MAX_TILESETS: usize = 256;
const MAX_GROUP_DEPTH: usize = 16;

/// A map, a tileset or an object template.
#[derive(Default)]
pub struct Document {
    /// Only a map has one.
    pub header: Option<Header>,
    pub tilesets: Vec<Tileset>,
    /// From the bottom layer up, with groups flattened.
    pub marks: Vec<Mark>,
    /// The paths of the images that its tilesets and layers name.
    pub images: Vec<String>,
    /// The name of the layer being read, which each mark takes.
    layer: String,
    tiles: usize,
}

impl Document {
    pub fn begin_layer(&mut self, name: &str) {
        self.layer = mark_name(name);
    }

    pub fn add_images(&mut self, paths: impl IntoIterator<Item = String>) {
        let room = MAX_MARKS.saturating_sub(self.images.len());
        self.images.extend(paths.into_iter().take(room));
    }

    pub fn add_tileset(&mut self, tileset: Tileset) -> Result<(), ParseError> {
        if self.tilesets.len() == MAX_TILESETS {
            return Err(ParseError::at(
                tileset.at,
                text!("tiled-too-many-tilesets", limit = MAX_TILESETS),
            ));
        }
        self.tilesets.push(tileset);
        Ok(())
    }

    /// Adds a block of tiles. It is decoded only once its size is known to be within the limit.
    pub fn add_block(
        &mut self,
        at: usize,
        place: BlockPlace,
        decode: impl FnOnce(usize) -> Result<Vec<u32>, ParseError>,
    ) -> Result<(), ParseError> {
        let count = place.width.saturating_mul(place.height);
        self.tiles = self.tiles.saturating_add(count);
        if self.tiles > MAX_TILES {
            let limit = MAX_MAZE_BYTES >> 20;
            return Err(ParseError::at(at, text!("tiled-too-many-tiles", limit = limit)));
        }
        let gids = decode(count)?;
        if gids.len() != count {
            let cause = text!("tiled-wrong-tile-count", rows = place.height, width = place.width);
            return Err(ParseError::at(at, cause));
        }
        self.add(at, Shape::Block { place, gids })
    }

    pub fn add(&mut self, at: usize, shape: Shape) -> Result<(), ParseError> {
        if self.marks.len() == MAX_MARKS {
            let cause = text!("tiled-too-many-objects", limit = MAX_MARKS);
            return Err(ParseError::at(at, cause));
        }
        self.marks.push(Mark { at, layer: self.layer.clone(), shape });
        Ok(())
    }
}

/// The size of a map and of its tiles.
pub struct Header {
    /// In cells. An infinite map has none.
    pub size: Option<[usize; 2]>,
    pub tile_size: Pixels,
}

impl Header {
    pub fn new(
        at: usize,
        orientation: &str,
        size: Option<[usize; 2]>,
        tile_size: Pixels,
    ) -> Result<Self, ParseError> {
        if orientation != "orthogonal" {
            return Err(ParseError::at(
                at,
                text!("tiled-not-orthogonal", orientation = orientation),
            ));
        }
        if !(tile_size.x >= 1.0 && tile_size.y >= 1.0) {
            return Err(ParseError::at(at, text!("tiled-no-tile-size")));
        }
        if let Some([width, height]) = size {
            skiffwick_core::maze::Maze::checked_extent(width, height)
                .map_err(|error| ParseError::at(at, error))?;
        }
        Ok(Self { size, tile_size })
    }
}

/// A tileset, or a link to one.
#[derive(Default)]
pub struct Tileset {
    pub at: usize,
    pub first_gid: u32,
    /// The file that holds the rest, if it is not embedded.
    pub source: Option<String>,
    /// Which point of a tile object its position names, such as `topleft`.
    pub alignment: Option<String>,
    pub classes: Vec<TileClass>,
}

/// The type that a tileset gives to one tile.
pub struct TileClass {
    pub id: u32,
    pub class: String,
}

/// Something that is placed on the map.
pub struct Mark {
    pub at: usize,
    pub layer: String,
    pub shape: Shape,
}

/// What a [`Mark`] places.
pub enum Shape {
    /// A whole tile layer, or one chunk of an infinite one.
    Block {
        place: BlockPlace,
        gids: Vec<u32>,
    },
    Object(Object),
}

/// Where a block of tiles lies, in cells.
#[derive(Clone, Copy)]
pub struct BlockPlace {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    /// How far its layer, and the groups round that, have been moved.
    pub shift: Pixels,
}

/// What is `None` may come from the template.
#[derive(Clone, Default)]
pub struct Object {
    pub name: String,
    pub position: Pixels,
    pub class: Option<String>,
    pub gid: Option<u32>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// Clockwise, in degrees.
    pub rotation: Option<f64>,
    pub template: Option<String>,
    pub is_polygon: bool,
}

/// A position or a size on the map.
#[derive(Clone, Copy, Default)]
pub struct Pixels {
    pub x: f64,
    pub y: f64,
}

impl Add for Pixels {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

/// What a layer inherits from the groups round it.
#[derive(Clone, Copy, Default)]
pub struct Nesting {
    pub shift: Pixels,
    depth: usize,
}

impl Nesting {
    pub fn enter(self, at: usize, shift: Pixels) -> Result<Self, ParseError> {
        if self.depth == MAX_GROUP_DEPTH {
            return Err(ParseError::at(
                at,
                text!("tiled-groups-too-deep", limit = MAX_GROUP_DEPTH),
            ));
        }
        Ok(Self { shift: self.shift + shift, depth: self.depth + 1 })
    }
}
