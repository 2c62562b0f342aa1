//! What play needs to know about a district and never changes, worked out once.

mod blocks;

pub use blocks::{BlockId, Blocks};

use crate::district::District;
use crate::maze::{Cell, Direction, Directions, Extent, Flood, Grid, Tile};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the district has no start")]
pub struct NoStart;

#[derive(Debug, PartialEq, Eq)]
pub struct Chart {
    district: District,
    exits: Grid<Directions>,
    homeward: Grid<Option<Direction>>,
    starts: [Cell; 2],
    burrows: Vec<Cell>,
    gates: Vec<Cell>,
    lantern_count: u32,
    blocks: Blocks,
}

impl Chart {
    pub fn new(district: District) -> Result<Self, NoStart> {
        let maze = &district.maze;
        let extent = maze.extent();
        let mut starts = maze.find(Tile::Start);
        let first_start = starts.next().ok_or(NoStart)?;
        let second_start = starts.next();
        drop(starts);

        let mut exits = Grid::from_fn(extent, |cell| maze.exits(cell));
        let mut flood = Flood::new(extent);
        let mut in_play = Grid::filled(extent, false);
        for reached in flood.spread([first_start], |from| exits[from.cell]) {
            in_play[reached.cell] = true;
        }
        let mut burrows: Vec<Cell> = maze.find(Tile::Burrow).collect();
        burrows.retain(|&burrow| {
            exits[burrow] = exits[burrow].filter(|way| in_play[extent.neighbour(burrow, way)]);
            !exits[burrow].is_empty()
        });

        let mut homeward = Grid::filled(extent, None);
        for reached in flood.spread(burrows.iter().copied(), |from| exits[from.cell]) {
            for way in exits[reached.cell].iter() {
                homeward[extent.neighbour(reached.cell, way)].get_or_insert(way.opposite());
            }
        }

        Ok(Self {
            exits,
            homeward,
            starts: [
                first_start,
                second_start.filter(|&cell| in_play[cell]).unwrap_or(first_start),
            ],
            burrows,
            gates: maze.find(Tile::Gate).collect(),
            lantern_count: maze.find(Tile::Lantern).count() as u32,
            blocks: Blocks::of(maze),
            district,
        })
    }

    pub fn district(&self) -> &District {
        &self.district
    }

    pub fn extent(&self) -> Extent {
        self.exits.extent()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.district.maze.tile(cell)
    }

    pub fn exits(&self, cell: Cell) -> Directions {
        self.exits[cell]
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.extent().neighbour(cell, direction)
    }

    /// The cells in a straight line from this one up to a wall. Through culverts it may never end.
    pub fn straight(&self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let next =
            move |&cell: &Cell| self.exits(cell).contains(way).then(|| self.neighbour(cell, way));
        std::iter::successors(next(&from), next)
    }

    /// The first step of the shortest way to a burrow. `None` once inside.
    pub fn homeward(&self, cell: Cell) -> Option<Direction> {
        self.homeward[cell]
    }

    /// One for each player. They are the same cell where the maze marks only one.
    pub fn starts(&self) -> [Cell; 2] {
        self.starts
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
