//! A lattice of streets, with blocks of every shape. It suits any size.

use crate::district::Ward;
use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::culverts;
use crate::generate::lattice::{Canal, Grain, Lattice};
use crate::generate::plan::{Fill, Plan};
use crate::maze::{Direction, Maze, Tile};
use crate::rng::Rng;

const HOUSES: Grain = Grain { gaps: &[2, 3, 3, 3, 4], largest_block: 9 };
const PILES: Grain = Grain { gaps: &[1, 1, 1, 2, 3, 3], largest_block: 7 };

pub fn draw(plan: &mut Plan, ward: Ward, rng: &mut Rng) {
    let grain = if ward == Ward::Mills { PILES } else { HOUSES };
    let lattice = Lattice::new(plan.maze.extent(), grain, plan.symmetry, rng);
    for canal in lattice.canals() {
        (0..canal.steps).fold(canal.from, |at, _| plan.dig(at, canal.way, Fill::Lanterns));
    }
    alleys::cut(plan, LONGEST_CORRIDOR, &[Fill::Water], rng);
    lattice.canals().for_each(|canal| roughen(&mut plan.maze, canal, ward, rng));
    culverts::open(&mut plan.maze, Direction::Right, 85, rng);
    culverts::open(&mut plan.maze, Direction::Down, 30, rng);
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
