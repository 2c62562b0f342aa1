//! Wall bits: JSON with one number for each cell.

use serde::Deserialize;
use serde_json::value::RawValue;
use skiffwick_core::limits::MAX_CELLS;
use skiffwick_core::maze::{Direction, Maze, Tile};
use skiffwick_formats::bounded::Bounded;

use super::json::{self, Located};
use super::sketch::Layout;
use super::text::offset_in;
use super::{Fault, Sketch};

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

pub(super) fn read(text: &str) -> Result<Sketch, Fault> {
    let File { width, height, cells: Bounded(cells) } = json::parse(text, text)?;
    let Located { value: width, offset } = Located::<usize>::parse(text, width)?;
    let height = height.unwrap_or(cells.len().div_ceil(width.max(1)));
    let mut maze = Maze::filled(width, height, Tile::Water)
        .map_err(|error| Fault::at(offset, crate::wording::maze_error(error)))?;
    if cells.len() != maze.extent().area() {
        let cause = format!("{} cells do not make {height} rows of {width}", cells.len());
        return Err(Fault::at(offset, cause));
    }

    let offsets: Vec<usize> = cells.iter().map(|raw| offset_in(text, raw.get())).collect();
    for ((cell, raw), &offset) in maze.extent().cells().zip(&cells).zip(&offsets) {
        let bits = raw.get().parse::<u8>().ok().filter(|&bits| bits < 2 * LANTERN);
        let bits =
            bits.ok_or_else(|| Fault::at(offset, "a cell is a whole number from 0 to 31"))?;
        for (_, side) in WALLS.into_iter().filter(|(bit, _)| bits & bit != 0) {
            maze.set_wall(cell, side, true);
        }
        if bits & LANTERN != 0 {
            maze.set_tile(cell, Tile::Lantern);
        }
    }
    Ok(Sketch::of(maze, Layout::Listed { offsets, width }))
}
