//! What play needs to know about a maze and never changes, worked out once.

mod blocks;

use std::sync::Arc;

pub use blocks::{BlockId, Blocks};

use crate::goal::Goal;
use crate::limits::MAX_PLAYERS;
use crate::maze::{Cell, CellSet, Direction, Directions, Extent, Flood, Maze, Tile};
use crate::movement::Canals;

/// A maze, with its passages, starts, burrows and blocks.
#[derive(Debug, PartialEq, Eq)]
pub struct Geography {
    maze: Maze,
    canals: Arc<Canals>,
    starts: Vec<Cell>,
    burrows: Vec<Cell>,
    gates: Vec<Cell>,
    lantern_count: u32,
    goal: Goal,
    /// Every cell that is not plain, in reading order.
    features: Vec<(Tile, Cell)>,
    blocks: Blocks,
}

impl Geography {
    /// `None` if it has no start.
    pub fn of(maze: &Maze) -> Option<Self> {
        let first_start = maze.find(Tile::Start).next()?;
        let mut in_play = CellSet::empty(maze.extent());
        let mut flood = Flood::new(maze.extent());
        for reached in flood.spread([first_start], |from| maze.exits(from.cell)) {
            in_play.insert(reached.cell);
        }
        let canals = Canals::new(maze, &in_play);
        let usable = |start| if in_play.contains(start) { start } else { first_start };
        Some(Self {
            starts: maze.find(Tile::Start).take(MAX_PLAYERS).map(usable).collect(),
            burrows: maze.find(Tile::Burrow).filter(|&it| !canals.exits(it).is_empty()).collect(),
            gates: maze.find(Tile::Gate).collect(),
            lantern_count: maze.find_by(Tile::is_lantern).count() as u32,
            goal: Goal::of(maze),
            features: maze
                .find_by(|tile| !tile.is_plain())
                .map(|cell| (maze.tile(cell), cell))
                .collect(),
            blocks: Blocks::of(maze),
            canals: Arc::new(canals),
            maze: maze.clone(),
        })
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Every cell that is not [plain](Tile::is_plain), in reading order.
    pub fn features(&self) -> impl Iterator<Item = (Tile, Cell)> + Clone {
        self.features.iter().copied()
    }

    /// The cells of one of the tiles that are not plain, without a search of the maze.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
        self.features().filter(move |feature| feature.0 == tile).map(|feature| feature.1)
    }

    /// As they are when the district opens.
    pub fn canals(&self) -> &Arc<Canals> {
        &self.canals
    }

    pub fn extent(&self) -> Extent {
        self.canals.extent()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.canals.tile(cell)
    }

    /// With every cell open.
    pub fn exits(&self, cell: Cell) -> Directions {
        self.canals.exits(cell)
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.canals.neighbour(cell, direction)
    }

    /// Where skiff number `skiff` starts. Skiffs share starts if the maze marks too few.
    pub fn start(&self, skiff: usize) -> Cell {
        self.starts[skiff % self.starts.len()]
    }

    /// The burrows that open onto the skiff's water.
    pub fn burrows(&self) -> &[Cell] {
        &self.burrows
    }

    pub fn gates(&self) -> &[Cell] {
        &self.gates
    }

    pub fn lantern_count(&self) -> u32 {
        self.lantern_count
    }

    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }
}
