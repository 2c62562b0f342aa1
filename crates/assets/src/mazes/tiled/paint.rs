//! Lays a map's tiles and objects on a maze, from the bottom layer up.

use std::collections::BTreeMap;

use skiffwick_core::maze::{Grid, Maze, Tile};
use skiffwick_text::text;

use super::blanks;
use super::document::Header;
use super::palette::Meaning;
use super::strokes::{Area, Map, Stroke};
use crate::mazes::foreign::guess;
use crate::mazes::foreign::marks::MarkGrid;
use crate::mazes::parsed::Layout;
use crate::mazes::{Legend, MarkMeaning, ParseError, ParsedMaze};

/// More than a few unknown classes are not slips, and need not each be named.
const MOST_WARNINGS: usize = 8;
const BLANK: &str = "blank";

/// What gives a map's tiles and objects their meanings.
struct Meanings<'a> {
    legend: &'a Legend,
    /// Where types say what the walls are, a layer's name says nothing.
    uses_names: bool,
}

impl Meanings<'_> {
    /// The cell, and the name that it comes from unless it has a type.
    fn of<'a>(&self, stroke: &Stroke<'a>) -> Option<(Tile, Option<&'a str>)> {
        if let Meaning::Cell(tile) = stroke.meaning {
            return Some((*tile, None));
        }
        let usual = |name| usual_meaning(name).filter(|_| self.uses_names);
        stroke
            .names
            .into_iter()
            .find_map(|name| Some((self.legend.get(name).or_else(|| usual(name))?, Some(name))))
    }
}

fn usual_meaning(name: &str) -> Option<Tile> {
    let words = name.split(|symbol: char| !symbol.is_alphabetic());
    words.into_iter().find_map(|word| match word.strip_suffix('s').unwrap_or(word) {
        "wall" | "quay" | "collision" | "collider" | "obstacle" | "solid" | "blocked" => {
            Some(Tile::Quay)
        }
        "start" | "player" => Some(Tile::Start),
        "spawn" if name == word => Some(Tile::Start),
        "gate" | "exit" | "goal" | "end" | "finish" => Some(Tile::Gate),
        _ => None,
    })
}

pub fn paint(header: &Header, map: &Map, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let (mut unknown, mut has_typed_walls) = (BTreeMap::new(), false);
    map.strokes(|stroke| match stroke.meaning {
        Meaning::Cell(tile) => has_typed_walls |= *tile == Tile::Quay,
        Meaning::UnknownClass(class) if unknown.len() < MOST_WARNINGS => {
            unknown.entry(class.clone()).or_insert(stroke.at);
        }
        _ => {}
    });
    let meanings = Meanings { legend, uses_names: !has_typed_walls };
    let Some(bounds) = bounds(header, map, |stroke| meanings.of(stroke).is_some())? else {
        return by_tile_numbers(header, map, legend);
    };

    let [width, height] = bounds.size();
    let mut maze = Maze::filled(width, height, Tile::Quay)?;
    let mut painted = Grid::filled(maze.extent(), None);
    let (mut warnings, mut named) = (Vec::new(), BTreeMap::new());
    let mut problem = None;
    map.strokes(|stroke| {
        let Some((tile, name)) = meanings.of(stroke) else { return };
        if bounds.union(stroke.area).size() != bounds.size() && warnings.is_empty() {
            warnings.push(ParseError::at(stroke.at, text!("tiled-outside-map")));
        }
        if stroke.is_polygon {
            problem = Some(ParseError::at(stroke.at, text!("tiled-polygon")));
        }
        let count = stroke.area.cells_in(bounds).map(|cell| painted[cell] = Some(tile)).count();
        if let Some(name) = name {
            named.entry(name.to_owned()).or_insert((tile, 0)).1 += count;
        }
    });
    problem.map_or(Ok(()), Err)?;
    let is_solid = painted.values().iter().all(|&tile| tile == Some(Tile::Quay));
    let has_no_ground = painted
        .values()
        .iter()
        .flatten()
        .all(|tile| matches!(tile, Tile::Start | Tile::Gate | Tile::Bell | Tile::Burrow));
    if !has_typed_walls
        && (is_solid || has_no_ground)
        && let Ok(mut parsed) = by_tile_numbers(header, map, legend)
    {
        // A start or a gate that an object marks still stands.
        if has_no_ground && parsed.district.maze.extent() == maze.extent() {
            let marked = maze.extent().cells().filter_map(|cell| Some((cell, painted[cell]?)));
            marked.for_each(|(cell, tile)| parsed.district.maze.set_tile(cell, tile));
        }
        return Ok(parsed);
    }

    let mark = |name: &str, tile, count| MarkMeaning {
        name: name.to_owned(),
        tile,
        count,
        is_guessed: legend.get(name).is_none(),
    };
    let mut marks: Vec<_> =
        named.into_iter().map(|(name, (tile, count))| mark(&name, tile, count)).collect();
    let blanks = blanks::judge(&painted);
    let blank = legend.get(BLANK).unwrap_or(blanks.tile);
    blanks.cells.iter().for_each(|&cell| painted[cell] = Some(blank));
    if blanks.is_doubtful && legend.get(BLANK).is_none() {
        warnings.push(match blank {
            Tile::Quay => ParseError::new(text!("tiled-blanks-quay"))
                .with_advice(|finding| text!("advice-if-blanks-are-water", finding = finding)),
            _ => ParseError::new(text!("tiled-blanks-water"))
                .with_advice(|finding| text!("advice-if-blanks-are-quay", finding = finding)),
        });
    }
    if !blanks.cells.is_empty() && (blanks.is_doubtful || !marks.is_empty() || !legend.is_empty()) {
        marks.push(mark(BLANK, blank, blanks.cells.len()));
    }
    for cell in maze.extent().cells() {
        maze.set_tile(cell, painted[cell].unwrap_or(Tile::Quay));
    }
    warnings.extend(
        unknown
            .into_iter()
            .map(|(class, at)| ParseError::at(at, text!("tiled-unknown-type", name = class))),
    );
    Ok(ParsedMaze { warnings, marks, ..ParsedMaze::of(maze, Layout::Unknown) })
}

/// The map's own size or, for an infinite one, that of the strokes that count. `None` if none does.
fn bounds(
    header: &Header,
    map: &Map,
    counts: impl Fn(&Stroke) -> bool,
) -> Result<Option<Area>, ParseError> {
    let (mut used, mut covered) = (None::<Area>, Ok(0));
    map.strokes(|stroke| {
        if counts(stroke) {
            used = Some(used.map_or(stroke.area, |used| used.union(stroke.area)));
            if let Ok(so_far) = covered {
                covered = stroke.add_cover(so_far);
            }
        }
    });
    covered?;
    Ok(used.map(|used| header.size.map_or(used, Area::of_size)))
}

/// With no types and no names to go by, the topmost tile of each cell is its mark.
fn by_tile_numbers(header: &Header, map: &Map, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let no_types = || ParseError::new(text!("tiled-no-types"));
    let bounds = bounds(header, map, |stroke| stroke.tile.is_some())?.ok_or_else(no_types)?;
    let [width, height] = bounds.size();
    let mut grid = MarkGrid::new(width, height)?;
    let extent = grid.extent();
    let mut tiles = Grid::filled(extent, None);
    map.strokes(|stroke| {
        if stroke.tile.is_some() {
            stroke.area.cells_in(bounds).for_each(|cell| tiles[cell] = stroke.tile);
        }
    });
    for cell in extent.cells() {
        let name = tiles[cell].map_or(BLANK.to_owned(), |number| format!("tile{number}"));
        grid.set(cell, &name).map_err(|_| no_types())?;
    }
    if grid.names.len() < 2 { Err(no_types()) } else { guess::read(grid, legend) }
}
