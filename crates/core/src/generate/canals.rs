//! Digs a lattice's canals into a maze, and gives them culverts, currents and reeds.

use super::lattice::{Canal, Lattice};
use crate::district::Ward;
use crate::maze::{Cell, Direction, Directions, Extent, Grid, Maze, Tile};
use crate::rng::Rng;

/// Rows, or columns, for each chance of a culvert.
const CELLS_A_CULVERT: u16 = 14;

pub fn dig(maze: &mut Maze, lattice: &Lattice, ward: Ward, rng: &mut Rng) {
    let mut joins = Grid::filled(maze.extent(), Directions::NONE);
    for canal in lattice.canals() {
        canal.cells().for_each(|cell| maze.set_tile(cell, Tile::Lantern));
        canal
            .cells()
            .take(canal.steps.into())
            .for_each(|cell| joins[cell] = joins[cell].with(canal.way));
    }
    // Canals that lie side by side are parted by piles.
    for cell in maze.extent().cells() {
        for way in [Direction::Right, Direction::Down] {
            if maze.exits(cell).contains(way) && !joins[cell].contains(way) {
                maze.set_wall(cell, way, true);
            }
        }
    }
    lattice.canals().for_each(|canal| roughen(maze, canal, ward, rng));
    open_culverts(maze, Direction::Right, 85, rng);
    open_culverts(maze, Direction::Down, 30, rng);
}

/// Reeds and currents take a whole stretch between junctions, which makes it a way worth choosing:
/// it never shows the skiff, and it cuts the wake.
fn roughen(maze: &mut Maze, canal: Canal, ward: Ward, rng: &mut Rng) {
    let (reeds, currents) = match ward {
        Ward::Chandlers => (8, 7),
        Ward::Marsh => (22, 4),
        Ward::Mills => (8, 35),
        Ward::Harbour => (5, 14),
        Ward::Cisterns => (0, 22),
        Ward::Gardens => (12, 4),
    };
    let flow = if rng.chance(50) { canal.way } else { canal.way.opposite() };
    let tile = match rng.below(100) {
        _ if canal.steps < 3 => return,
        roll if roll < reeds => Tile::Reeds,
        roll if roll < reeds + currents => Tile::Current(flow),
        _ => return,
    };
    canal.cells().take(canal.steps.into()).skip(1).for_each(|cell| maze.set_tile(cell, tile));
}

/// A culvert carries on a canal that meets the rim head-on at both ends.
fn open_culverts(maze: &mut Maze, way: Direction, percent: u32, rng: &mut Rng) {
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
