//! The cells that each tile and object of a map covers.

use std::collections::BTreeMap;

use skiffwick_core::maze::{Cell, Tile};
use skiffwick_text::text;

use super::document::{BlockPlace, MAX_TILES, Mark, Object, Pixels, Shape};
use super::library::Library;
use super::palette::{Meaning, Palette, PlacedObject, flipped, tile_number};
use crate::mazes::ParseError;

/// A rectangle of the map's cells, edges included. An infinite map has negative ones.
#[derive(Clone, Copy)]
pub struct Area {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Area {
    fn cell(x: i64, y: i64) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn of_size([width, height]: [usize; 2]) -> Self {
        Self { right: width as i64 - 1, bottom: height as i64 - 1, ..Self::cell(0, 0) }
    }

    /// The cells that lie within `bounds`, counted from its top left.
    pub fn cells_in(self, bounds: Self) -> impl Iterator<Item = Cell> {
        let columns = self.left.max(bounds.left)..=self.right.min(bounds.right);
        let rows = self.top.max(bounds.top)..=self.bottom.min(bounds.bottom);
        let cell = move |x, y| Cell::new((x - bounds.left) as u16, (y - bounds.top) as u16);
        rows.flat_map(move |y| columns.clone().map(move |x| cell(x, y)))
    }

    pub fn size(self) -> [usize; 2] {
        [self.right - self.left, self.bottom - self.top]
            .map(|span| usize::try_from(span + 1).unwrap_or(usize::MAX))
    }
}

/// One tile or object.
pub struct Stroke<'a> {
    /// Its offset in the file.
    pub at: usize,
    pub area: Area,
    pub meaning: &'a Meaning,
    /// An object's own name, then that of the layer. Either may be empty.
    pub names: [&'a str; 2],
    /// The number of a tile on a tile layer.
    pub tile: Option<u32>,
    pub is_polygon: bool,
}

impl Stroke<'_> {
    /// Adds to a count of the cells that objects cover, which bounds the time that painting takes.
    pub fn add_cover(&self, so_far: usize) -> Result<usize, ParseError> {
        let [width, height] = if self.tile.is_some() { [0; 2] } else { self.area.size() };
        Some(so_far.saturating_add(width.saturating_mul(height)))
            .filter(|&it| it <= MAX_TILES)
            .ok_or_else(|| {
                ParseError::at(self.at, text!("tiled-too-much-covered", limit = MAX_TILES))
            })
    }
}

fn templates<'a>(
    marks: &'a [Mark],
    library: &mut Library,
) -> Result<BTreeMap<&'a str, PlacedObject>, ParseError> {
    let mut templates = BTreeMap::new();
    for mark in marks {
        if let Shape::Object(Object { template: Some(path), .. }) = &mark.shape
            && !templates.contains_key(path.as_str())
        {
            let placed = PlacedObject::from_template(path, library);
            templates
                .insert(path.as_str(), placed.map_err(|cause| ParseError::at(mark.at, cause))?);
        }
    }
    Ok(templates)
}

/// What is placed on a map, with its templates read.
pub struct Map<'a> {
    tile_size: Pixels,
    marks: &'a [Mark],
    palette: &'a Palette,
    templates: BTreeMap<&'a str, PlacedObject>,
}

impl<'a> Map<'a> {
    pub fn new(
        tile_size: Pixels,
        marks: &'a [Mark],
        palette: &'a Palette,
        library: &mut Library,
    ) -> Result<Self, ParseError> {
        Ok(Self { tile_size, marks, palette, templates: templates(marks, library)? })
    }

    /// Calls `visit` for each tile and object, from the bottom layer up.
    pub fn strokes(&self, mut visit: impl FnMut(&Stroke)) {
        for &Mark { at, ref layer, ref shape } in self.marks {
            match shape {
                Shape::Block { place, gids } => {
                    self.block(*place, gids, |area, meaning, number| {
                        visit(&Stroke {
                            at,
                            area,
                            meaning,
                            names: ["", layer],
                            tile: Some(number),
                            is_polygon: false,
                        });
                    })
                }
                Shape::Object(object) => {
                    let template =
                        object.template.as_deref().and_then(|path| self.templates.get(path));
                    let placed = self.palette.resolve(object, template);
                    let meaning = match placed.meaning() {
                        Meaning::Cell(tile) => &Meaning::Cell(turned(*tile, placed.rotation)),
                        other => other,
                    };
                    let (area, is_polygon) =
                        (self.area_of(object.position, &placed), placed.is_polygon);
                    visit(&Stroke {
                        at,
                        area,
                        meaning,
                        names: [&object.name, layer],
                        tile: None,
                        is_polygon,
                    });
                }
            }
        }
    }

    fn block(&self, place: BlockPlace, gids: &[u32], mut visit: impl FnMut(Area, &Meaning, u32)) {
        let left = i64::from(place.x) + whole((place.shift.x / self.tile_size.x).round());
        let top = i64::from(place.y) + whole((place.shift.y / self.tile_size.y).round());
        for (y, row) in (top..).zip(gids.chunks(place.width.max(1))) {
            for (x, &gid) in (left..).zip(row).filter(|&(_, &gid)| tile_number(gid) != 0) {
                let meaning = match self.palette.meaning(gid) {
                    Meaning::Cell(tile) => &Meaning::Cell(flipped(*tile, gid)),
                    other => other,
                };
                visit(Area::cell(x, y), meaning, tile_number(gid));
            }
        }
    }

    /// The cells whose centres an object covers. A small one has the cell under its own centre.
    fn area_of(&self, position: Pixels, placed: &PlacedObject) -> Area {
        let (sin, cos) = placed.rotation.to_radians().sin_cos();
        let PlacedObject { size, anchor, .. } = placed;
        let (across, down) = ((0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y);
        let centre =
            position + Pixels { x: across * cos - down * sin, y: across * sin + down * cos };
        let span = |centre: f64, length: f64, cell: f64| {
            let [first, end] =
                [-0.5, 0.5].map(|side| whole(((centre + side * length) / cell).round()));
            if first < end { [first, end - 1] } else { [whole((centre / cell).floor()); 2] }
        };
        let [left, right] =
            span(centre.x, (size.x * cos).abs() + (size.y * sin).abs(), self.tile_size.x);
        let [top, bottom] =
            span(centre.y, (size.x * sin).abs() + (size.y * cos).abs(), self.tile_size.y);
        Area { left, top, right, bottom }
    }
}

/// By way of `i32`, so that no sum or difference of these can overflow.
fn whole(cells: f64) -> i64 {
    i64::from(cells as i32)
}

/// A current turns with its object, to the nearest quarter.
fn turned(tile: Tile, degrees: f64) -> Tile {
    let Tile::Current(way) = tile else { return tile };
    let quarters = whole((degrees / 90.0).round()).rem_euclid(4);
    Tile::Current((0..quarters).fold(way, |way, _| way.clockwise()))
}
