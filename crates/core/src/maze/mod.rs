//! Mazes, the grids that they are made of, and searching them.

mod direction;
mod flood;
mod grid;
mod model;
mod tile;

pub use direction::{Direction, Directions};
pub use flood::{Flood, Reached};
pub use grid::{Cell, CellSet, Extent, Grid};
pub use model::{Maze, MazeError};
pub use tile::Tile;
