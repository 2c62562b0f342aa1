//! Mazes, the grids that they are made of, and searching them.

mod direction;
mod flood;
mod grid;
mod journeys;
mod model;
mod paths;
mod tile;

pub use direction::{Direction, Directions};
pub use flood::{Flood, Reached};
pub use grid::{Cell, CellSet, Extent, Grid};
pub use journeys::{Journey, journeys};
pub use model::{Maze, MazeError};
pub use paths::{barge_route, lantern_string, on_wheel};
pub use tile::Tile;
