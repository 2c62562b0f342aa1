//! Wall bits: JSON with one number for each cell.

use serde::Deserialize;
use serde_json::value::RawValue;
use skiffwick_core::limits::MAX_CELLS;
use skiffwick_core::maze::{Direction, Maze, Tile};
use skiffwick_formats::bounded::Bounded;
use skiffwick_text::text;

use super::json::{self, Located};
use super::parsed::Layout;
use super::text::offset_in;
use super::{ParseError, ParsedMaze};

const WALLS: [(u8, Direction); 4] =
    [(1, Direction::Left), (2, Direction::Up), (4, Direction::Right), (8, Direction::Down)];
const LANTERN: u8 = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<'a> {
    #[serde(borrow)]
    width: &'a RawValue,
    height: Option<usize>,
    cells: Bounded<&'a RawValue, MAX_CELLS>,
}

/// Whether a list of `cells` is more like wall bits than like a grid of marks, such as 0 and 1.
pub(super) fn could_be(cells: &RawValue) -> bool {
    let Ok(Bounded::<u8, MAX_CELLS>(cells)) = serde_json::from_str(cells.get()) else {
        return false;
    };
    let count = |values: &[u8]| cells.iter().filter(|cell| values.contains(cell)).count();
    let is_binary = count(&[1]) > 0 && count(&[0, 1]) * 10 >= cells.len() * 6;
    // Opposite corners have different walls, unless they have all or none.
    let kinds = (0..=u8::MAX).filter(|value| cells.contains(value)).count();
    let is_framed = cells.first() == cells.last()
        && (2..=4).contains(&kinds)
        && cells.first().is_some_and(|&first| !matches!(first % LANTERN, 0 | 15) || kinds == 2);
    !is_binary && !is_framed && cells.iter().all(|&cell| cell < 2 * LANTERN)
}

pub(super) fn read(text: &str) -> Result<ParsedMaze, ParseError> {
    let File { width, height, cells: Bounded(cells) } = json::parse(text, text)?;
    let Located { value: width, offset } = Located::<usize>::parse(text, width)?;
    let height = height.unwrap_or(cells.len().div_ceil(width.max(1)));
    let mut maze =
        Maze::filled(width, height, Tile::Water).map_err(|error| ParseError::at(offset, error))?;
    if cells.len() != maze.extent().area() {
        let cause = text!("maze-uneven-cells", count = cells.len(), rows = height, width = width);
        return Err(ParseError::at(offset, cause));
    }

    let offsets: Vec<usize> = cells.iter().map(|raw| offset_in(text, raw.get())).collect();
    for ((cell, raw), &offset) in maze.extent().cells().zip(&cells).zip(&offsets) {
        let bits = raw.get().parse::<u8>().ok().filter(|&bits| bits < 2 * LANTERN);
        let bits = bits.ok_or_else(|| ParseError::at(offset, text!("maze-bad-wall-bits")))?;
        for (_, side) in WALLS.into_iter().filter(|(bit, _)| bits & bit != 0) {
            maze.set_wall(cell, side, true);
        }
        if bits & LANTERN != 0 {
            maze.set_tile(cell, Tile::Lantern);
        }
    }
    Ok(ParsedMaze::of(maze, Layout::Listed { offsets, width }))
}
