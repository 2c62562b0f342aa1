//! Lays a map's tiles and objects on a maze, from the bottom layer up.

use std::collections::BTreeMap;

use skiffwick_core::maze::{Cell, Grid, Maze, Tile};

use super::document::{BlockPlace, Header, MAX_TILES, Mark, Object, Pixels, Shape};
use super::library::Library;
use super::palette::{Meaning, Palette, PlacedObject, flipped};
use super::{Fault, Sketch};
use crate::mazes::sketch::Layout;

/// More than a few unknown classes are not slips, and need not each be named.
const MOST_WARNINGS: usize = 8;

/// A rectangle of the map's cells, edges included. An infinite map has negative ones.
#[derive(Clone, Copy)]
struct Area {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Area {
    fn cell(x: i64, y: i64) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn size(self) -> [usize; 2] {
        [self.right - self.left, self.bottom - self.top]
            .map(|span| usize::try_from(span + 1).unwrap_or(usize::MAX))
    }
}

pub fn paint(
    header: &Header,
    marks: &[Mark],
    palette: &Palette,
    library: &mut Library,
) -> Result<Sketch, Fault> {
    let templates = templates(marks, library)?;
    let map = Map { tile_size: header.tile_size, marks, palette, templates };
    let mut unknown = BTreeMap::new();
    let mut used: Option<Area> = None;
    map.strokes(|at, area, meaning| match meaning {
        Meaning::Cell(_) => used = Some(used.map_or(area, |used| used.union(area))),
        Meaning::UnknownClass(class) if unknown.len() < MOST_WARNINGS => {
            unknown.entry(class.clone()).or_insert(at);
        }
        _ => {}
    })?;
    let used = used.ok_or_else(|| {
        Fault::new("no tile or object has a type that names a cell, such as `quay` or `lantern`")
    })?;
    let bounds = header.size.map_or(used, |[width, height]| Area {
        right: width as i64 - 1,
        bottom: height as i64 - 1,
        ..Area::cell(0, 0)
    });

    let [width, height] = bounds.size();
    let mut maze = Maze::filled(width, height, Tile::Quay)?;
    let mut painted = Grid::filled(maze.extent(), None);
    let mut warnings = Vec::new();
    map.strokes(|at, area, meaning| {
        let Meaning::Cell(tile) = *meaning else { return };
        if bounds.union(area).size() != bounds.size() && warnings.is_empty() {
            warnings.push(Fault::at(at, "what lies outside the map was left out"));
        }
        for y in area.top.max(bounds.top)..=area.bottom.min(bounds.bottom) {
            for x in area.left.max(bounds.left)..=area.right.min(bounds.right) {
                painted[Cell::new((x - bounds.left) as u16, (y - bounds.top) as u16)] = Some(tile);
            }
        }
    })?;

    // People paint either the canals on solid ground, or only the walls on open water.
    let has = |tile| painted.values().contains(&Some(tile));
    let only_walls = has(Tile::Quay) && !has(Tile::Lantern) && !has(Tile::Water);
    let ground = if only_walls { Tile::Water } else { Tile::Quay };
    for cell in maze.extent().cells() {
        maze.set_tile(cell, painted[cell].unwrap_or(ground));
    }
    warnings.extend(unknown.into_iter().map(|(class, at)| {
        Fault::at(at, format!("the type `{class}` names no cell, so it was left out"))
    }));
    Ok(Sketch { warnings, ..Sketch::of(maze, Layout::Unknown) })
}

fn templates<'a>(
    marks: &'a [Mark],
    library: &mut Library,
) -> Result<BTreeMap<&'a str, PlacedObject>, Fault> {
    let mut templates = BTreeMap::new();
    for mark in marks {
        if let Shape::Object(Object { template: Some(path), .. }) = &mark.shape
            && !templates.contains_key(path.as_str())
        {
            let placed = PlacedObject::from_template(path, library);
            templates.insert(path.as_str(), placed.map_err(|cause| Fault::at(mark.at, cause))?);
        }
    }
    Ok(templates)
}

struct Map<'a> {
    tile_size: Pixels,
    marks: &'a [Mark],
    palette: &'a Palette,
    templates: BTreeMap<&'a str, PlacedObject>,
}

impl Map<'_> {
    /// Calls `stroke` for each tile and object, with its offset in the file and the cells it covers.
    fn strokes(&self, mut stroke: impl FnMut(usize, Area, &Meaning)) -> Result<(), Fault> {
        let mut covered: usize = 0;
        for &Mark { at, ref shape } in self.marks {
            let object = match shape {
                Shape::Object(object) => object,
                Shape::Block { place, gids } => {
                    self.block(*place, gids, |area, meaning| stroke(at, area, meaning));
                    continue;
                }
            };
            let template = object.template.as_deref().and_then(|path| self.templates.get(path));
            let placed = self.palette.resolve(object, template);
            let area = self.area_of(object.position, &placed);
            let &Meaning::Cell(tile) = placed.meaning() else {
                stroke(at, area, placed.meaning());
                continue;
            };
            let [width, height] = area.size();
            covered = covered.saturating_add(width.saturating_mul(height));
            if placed.is_polygon {
                return Err(Fault::at(at, "a polygon cannot name cells: use rectangles or points"));
            } else if covered > MAX_TILES {
                return Err(Fault::at(
                    at,
                    format!("objects cover over the limit of {MAX_TILES} cells"),
                ));
            }
            stroke(at, area, &Meaning::Cell(turned(tile, placed.rotation)));
        }
        Ok(())
    }

    fn block(&self, place: BlockPlace, gids: &[u32], mut stroke: impl FnMut(Area, &Meaning)) {
        let left = i64::from(place.x) + whole((place.shift.x / self.tile_size.x).round());
        let top = i64::from(place.y) + whole((place.shift.y / self.tile_size.y).round());
        for (y, row) in (top..).zip(gids.chunks(place.width.max(1))) {
            for (x, &gid) in (left..).zip(row) {
                match self.palette.meaning(gid) {
                    Meaning::Cell(tile) => {
                        stroke(Area::cell(x, y), &Meaning::Cell(flipped(*tile, gid)))
                    }
                    other => stroke(Area::cell(x, y), other),
                }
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
