//! How far each cell is from the start.

use crate::maze::{Cell, Grid, Maze, Tile, journeys};

/// The water that the skiff can get to, and how far each cell of it is from the start.
pub struct Reach<'a> {
    pub maze: &'a Maze,
    pub steps: Grid<Option<u32>>,
}

impl<'a> Reach<'a> {
    pub fn from_start(maze: &'a Maze) -> Option<Self> {
        let start = maze.find(Tile::Start).next()?;
        let mut steps = Grid::filled(maze.extent(), None);
        for journey in journeys(maze, start, false, |cell| maze.tile(cell) == Tile::CatfishBed) {
            steps[journey.cell].get_or_insert(journey.steps);
        }
        Some(Self { maze, steps })
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.steps[cell].is_some()
    }

    /// Whether a skiff can get to the water on some side of this cell.
    pub fn is_beside(&self, cell: Cell) -> bool {
        self.maze.beside(cell).any(|next| self.contains(next))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.maze.extent().cells().filter(|&cell| self.contains(cell))
    }

    /// Steps from the start to the nearest water that this burrow opens onto.
    pub fn steps_out_of(&self, burrow: Cell) -> Option<u32> {
        let ways = self.maze.exits(burrow).iter();
        ways.filter_map(|way| self.steps[self.maze.neighbour(burrow, way)]).min()
    }

    /// Whether the water is one line with two ends, so that nothing gets past a swimmer: it has no
    /// loop, no side turning and no bell.
    pub fn is_plain_corridor(&self) -> bool {
        let ways = |cell| self.maze.exits(cell).len();
        self.cells().all(|cell| ways(cell) <= 2 && self.maze.tile(cell) != Tile::Bell)
            && self.cells().any(|cell| ways(cell) < 2)
    }

    pub fn has_burrow(&self) -> bool {
        self.maze.find(Tile::Burrow).any(|burrow| self.steps_out_of(burrow).is_some())
    }
}
