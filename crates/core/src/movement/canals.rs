//! Which ways lead from each cell. Cells can close and open during play.

use serde::Serialize;

use crate::maze::{Cell, CellSet, Direction, Directions, Extent, Flood, Grid, Maze, Tile};

/// The passages of a maze as they are now. Only `closed` is state; the rest follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Canals {
    /// Cells that can be left but not entered.
    closed: CellSet,
    #[serde(skip)]
    tiles: Grid<Tile>,
    #[serde(skip)]
    exits_when_open: Grid<Directions>,
    #[serde(skip)]
    exits: Grid<Directions>,
    #[serde(skip)]
    homeward: Grid<Option<Direction>>,
}

impl Canals {
    /// A burrow keeps only its exits onto `in_play`, the water that a skiff can reach.
    pub(crate) fn new(maze: &Maze, in_play: &CellSet) -> Self {
        let extent = maze.extent();
        let mut exits = Grid::from_fn(extent, |cell| maze.exits(cell));
        for burrow in maze.find_by(Tile::is_burrow) {
            exits[burrow] =
                exits[burrow].filter(|way| in_play.contains(extent.neighbour(burrow, way)));
        }
        let mut homeward = Grid::filled(extent, None);
        for reached in Flood::new(extent).spread(maze.find(Tile::Burrow), |from| exits[from.cell]) {
            for way in exits[reached.cell].iter() {
                homeward[extent.neighbour(reached.cell, way)].get_or_insert(way.opposite());
            }
        }
        Self {
            closed: CellSet::empty(extent),
            tiles: Grid::from_fn(extent, |cell| maze.tile(cell)),
            exits_when_open: exits.clone(),
            exits,
            homeward,
        }
    }

    pub fn extent(&self) -> Extent {
        self.exits.extent()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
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

    /// The first step of the shortest way to a burrow, or `None` inside one. It ignores closed
    /// cells, since a diving hunter passes under them.
    pub fn homeward(&self, cell: Cell) -> Option<Direction> {
        self.homeward[cell]
    }

    pub fn closed(&self) -> &CellSet {
        &self.closed
    }

    pub(crate) fn set_closed(&mut self, cell: Cell, is_closed: bool) {
        if is_closed {
            self.closed.insert(cell);
        } else {
            self.closed.remove(cell);
        }
        for beside in Direction::ALL.map(|way| self.neighbour(cell, way)) {
            let is_open = |way| !self.closed.contains(self.neighbour(beside, way));
            self.exits[beside] = self.exits_when_open[beside].filter(is_open);
        }
    }
}
