//! A maze as replays store it. Each version has its own `T` for a tile.

use serde::{Deserialize, Serialize};
use skiffwick_core::limits::MAX_CELLS;
use skiffwick_core::maze::{Direction, Maze, Tile};

use crate::bounded;

/// The bit of each side's thin wall.
const WALLS: [(u8, Direction); 4] =
    [(1, Direction::Right), (2, Direction::Down), (4, Direction::Left), (8, Direction::Up)];

/// The size, and then each cell's tile and walls in reading order.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "T: Deserialize<'de>"))]
pub struct StoredMaze<T> {
    width: u16,
    height: u16,
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_CELLS>")]
    tiles: Vec<T>,
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_CELLS>")]
    walls: Vec<u8>,
}

impl<T> StoredMaze<T> {
    pub fn of(maze: &Maze, store_tile: fn(Tile) -> T) -> Self {
        let extent = maze.extent();
        let bits =
            |cell| WALLS.iter().filter(|it| maze.walls(cell).contains(it.1)).map(|it| it.0).sum();
        Self {
            width: extent.width,
            height: extent.height,
            tiles: extent.cells().map(|cell| store_tile(maze.tile(cell))).collect(),
            walls: extent.cells().map(bits).collect(),
        }
    }

    pub fn into_live(self, read_tile: fn(T) -> Option<Tile>) -> Option<Maze> {
        let area = usize::from(self.width) * usize::from(self.height);
        if [self.tiles.len(), self.walls.len()] != [area; 2] {
            return None;
        }
        let mut maze = Maze::filled(self.width.into(), self.height.into(), Tile::Quay).ok()?;
        for (cell, (tile, bits)) in
            maze.extent().cells().zip(self.tiles.into_iter().zip(self.walls))
        {
            maze.set_tile(cell, read_tile(tile)?);
            for (_, side) in WALLS.into_iter().filter(|(bit, _)| bits & bit != 0) {
                maze.set_wall(cell, side, true);
            }
        }
        Some(maze)
    }
}
