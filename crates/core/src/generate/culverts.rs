//! Carries canals out through the rim, to come in again on the far side.

use crate::maze::{Cell, Direction, Extent, Maze, Tile};
use crate::rng::Rng;

/// Rows, or columns, for each chance of a culvert.
const CELLS_A_CULVERT: u16 = 14;

/// A culvert carries on a canal that meets the rim head-on at both ends.
pub fn open(maze: &mut Maze, way: Direction, percent: u32, rng: &mut Rng) {
    let Extent { width, height } = maze.extent();
    let (lines, length) = if way.is_horizontal() { (height, width) } else { (width, height) };
    let cell = |line: u16, along: u16| {
        if way.is_horizontal() { Cell::new(along, line) } else { Cell::new(line, along) }
    };
    for first in (2..lines - 2).step_by(CELLS_A_CULVERT.into()) {
        let runs_through = |&line: &u16| {
            maze.exits(cell(line, 1)).contains(way)
                && maze.exits(cell(line, length - 2)).contains(way.opposite())
        };
        let fitting: Vec<u16> =
            (first..(first + CELLS_A_CULVERT - 2).min(lines - 2)).filter(runs_through).collect();
        if let Some(&line) = rng.pick(&fitting).filter(|_| rng.chance(percent)) {
            maze.set_tile(cell(line, 0), Tile::Water);
            maze.set_tile(cell(line, length - 1), Tile::Water);
        }
    }
}
