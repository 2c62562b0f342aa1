//! Culverts, for the formats whose edges do not wrap.

use skiffwick_core::maze::{Cell, Direction, Maze};

/// One end of each culvert, and the way into it.
pub(super) fn culverts(maze: &Maze) -> Vec<(Cell, Direction)> {
    let extent = maze.extent();
    let top = (0..extent.width).map(|x| (Cell::new(x, 0), Direction::Up));
    let left = (0..extent.height).map(|y| (Cell::new(0, y), Direction::Left));
    top.chain(left).filter(|&(cell, outwards)| maze.exits(cell).contains(outwards)).collect()
}

/// Puts a thin wall wherever there would be a culvert.
pub(super) fn close_culverts(maze: &mut Maze) {
    for (cell, outwards) in culverts(maze) {
        maze.set_wall(cell, outwards, true);
    }
}
