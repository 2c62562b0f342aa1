//! What the tiles and objects of a map stand for.

use std::collections::BTreeMap;

use skiffwick_core::maze::Tile;
use skiffwick_text::{Text, text};

use super::document::{Document, Object, Pixels, Shape, Tileset};
use super::library::Library;
use crate::mazes::ParseError;
use crate::mazes::legend::tile_named;

const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
const FLIPPED_VERTICALLY: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// The fourth flag is for hexagonal maps, but may be left set in others.
const FLAGS: u32 = 0b1111 << 28;

/// What the type of a tile or object stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Cell(Tile),
    /// It has no class.
    Decoration,
    UnknownClass(String),
}

impl Meaning {
    fn of(class: &str) -> Self {
        // Maps made for other games have types such as "bridge" and "key", which must stay decoration.
        let tile = match class.trim().to_lowercase().strip_prefix("skiffwick-") {
            Some(name) => tile_named(name),
            None => tile_named(class).filter(|tile| tile.is_plain()),
        };
        match tile {
            Some(tile) => Self::Cell(tile),
            None if class.trim().is_empty() => Self::Decoration,
            None => Self::UnknownClass(class.chars().take(40).collect()),
        }
    }
}

/// A gid without its flips. Zero is no tile.
pub fn tile_number(gid: u32) -> u32 {
    gid & !FLAGS
}

/// A current flows the way that its flipped arrow points.
pub fn flipped(tile: Tile, gid: u32) -> Tile {
    let Tile::Current(mut way) = tile else { return tile };
    if gid & FLIPPED_DIAGONALLY != 0 {
        way = if way.is_horizontal() { way.clockwise() } else { way.clockwise().opposite() };
    }
    let along = if way.is_horizontal() { FLIPPED_HORIZONTALLY } else { FLIPPED_VERTICALLY };
    Tile::Current(if gid & along != 0 { way.opposite() } else { way })
}

/// The meaning of each tile of a map.
pub struct Palette {
    meanings: BTreeMap<u32, Meaning>,
    /// By the first gid of each tileset.
    anchors: BTreeMap<u32, Pixels>,
}

impl Palette {
    /// `folder` is that of the file which names these tilesets: empty, or ending in a slash.
    pub fn new(
        tilesets: &[Tileset],
        folder: &str,
        library: &mut Library,
    ) -> Result<Self, ParseError> {
        let mut palette = Self { meanings: BTreeMap::new(), anchors: BTreeMap::new() };
        for tileset in tilesets {
            let Some(source) = &tileset.source else {
                palette.add(tileset.first_gid, tileset);
                continue;
            };
            let external = library.open(&format!("{folder}{source}"), |mut document, _| {
                document.tilesets.pop().ok_or_else(|| ParseError::new(text!("tiled-not-a-tileset")))
            });
            palette.add(
                tileset.first_gid,
                &external.map_err(|cause| ParseError::at(tileset.at, cause))?,
            );
        }
        Ok(palette)
    }

    fn add(&mut self, first_gid: u32, tileset: &Tileset) {
        self.anchors.insert(first_gid, anchor(tileset.alignment.as_deref()));
        for tile in &tileset.classes {
            self.meanings.insert(first_gid.saturating_add(tile.id), Meaning::of(&tile.class));
        }
    }

    pub fn meaning(&self, gid: u32) -> &Meaning {
        self.meanings.get(&(gid & !FLAGS)).unwrap_or(&Meaning::Decoration)
    }

    /// An object's own class wins over its template's, and that over its tile's.
    pub fn resolve(&self, object: &Object, template: Option<&PlacedObject>) -> PlacedObject {
        let mut placed = template.cloned().unwrap_or_default();
        if let Some(gid) = object.gid {
            let tileset = self.anchors.range(..=gid & !FLAGS).next_back();
            placed.anchor = tileset.map_or(anchor(None), |(_, &anchor)| anchor);
            placed.of_tile = Some(match self.meaning(gid) {
                Meaning::Cell(tile) => Meaning::Cell(flipped(*tile, gid)),
                other => other.clone(),
            });
        }
        let class = object.class.as_deref().filter(|class| !class.is_empty());
        PlacedObject {
            of_class: class.map(Meaning::of).or(placed.of_class),
            size: Pixels {
                x: object.width.unwrap_or(placed.size.x),
                y: object.height.unwrap_or(placed.size.y),
            },
            rotation: object.rotation.unwrap_or(placed.rotation),
            is_polygon: object.is_polygon || placed.is_polygon,
            ..placed
        }
    }
}

/// An object with everything that it inherits filled in.
#[derive(Clone, Default)]
pub struct PlacedObject {
    of_class: Option<Meaning>,
    of_tile: Option<Meaning>,
    pub size: Pixels,
    pub rotation: f64,
    /// The point that its position names, in fractions of its size from its top left.
    pub anchor: Pixels,
    pub is_polygon: bool,
}

impl PlacedObject {
    pub fn from_template(path: &str, library: &mut Library) -> Result<Self, Text> {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        library.open(path, |Document { tilesets, marks, .. }, library| {
            match marks.first().map(|mark| &mark.shape) {
                Some(Shape::Object(object)) => {
                    Ok(Palette::new(&tilesets, folder, library)?.resolve(object, None))
                }
                _ => Err(ParseError::new(text!("tiled-not-a-template"))),
            }
        })
    }

    pub fn meaning(&self) -> &Meaning {
        self.of_class.as_ref().or(self.of_tile.as_ref()).unwrap_or(&Meaning::Decoration)
    }
}

fn anchor(alignment: Option<&str>) -> Pixels {
    let alignment = alignment.filter(|&name| name != "unspecified").unwrap_or("bottomleft");
    let along = |near, far| match (alignment.contains(near), alignment.contains(far)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Pixels { x: along("left", "right"), y: along("top", "bottom") }
}
