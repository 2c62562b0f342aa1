//! Makes new districts from a seed.

use crate::district::District;
use crate::maze::Maze;

/// The district of one night of an endless run, counting from 1.
pub fn night(_seed: u64, _night: u32) -> District {
    let rows = ["#######", "#S....#", "#.###.#", "#.....#", "#######"];
    District::bare(Maze::from_rows(&rows).expect("the rows are in the legend"))
}
