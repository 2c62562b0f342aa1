//! The one maze model: a tile for each cell, and thin walls on the edges between cells.

use super::{Cell, Direction, Directions, Extent, Flood, Grid, Tile};
use crate::limits::MAX_SIDE;

/// Why a maze could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeError {
    Empty,
    TooLarge { width: usize, height: usize },
    UnknownSymbol(char),
}

/// A grid of tiles, with thin walls between cells.
///
/// Opposite edges meet: water on both is a culvert, unless a thin wall stands on that edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    tiles: Grid<Tile>,
    walls: Grid<Directions>,
}

impl Maze {
    /// Checks the size before any memory is spent.
    pub fn filled(width: usize, height: usize, tile: Tile) -> Result<Self, MazeError> {
        let extent = Self::checked_extent(width, height)?;
        Ok(Self {
            tiles: Grid::filled(extent, tile),
            walls: Grid::filled(extent, Directions::NONE),
        })
    }

    pub fn checked_extent(width: usize, height: usize) -> Result<Extent, MazeError> {
        match (width.min(height), width.max(height)) {
            (0, _) => Err(MazeError::Empty),
            (_, side) if side > MAX_SIDE.into() => Err(MazeError::TooLarge { width, height }),
            _ => Ok(Extent::new(width as u16, height as u16)),
        }
    }

    /// Reads rows in the legend of [`Tile::symbol`]. Short rows are padded with quay.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, MazeError> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let mut maze = Self::filled(width, rows.len(), Tile::Quay)?;
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.as_ref().chars()) {
                let tile = Tile::from_symbol(symbol).ok_or(MazeError::UnknownSymbol(symbol))?;
                maze.set_tile(Cell::new(x, y), tile);
            }
        }
        Ok(maze)
    }

    /// The tiles in the legend, without thin walls.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.values().chunks(self.extent().width.into());
        rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    pub fn extent(&self) -> Extent {
        self.tiles.extent()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
    }

    /// The cells that hold this tile, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.find_by(move |other| other == tile)
    }

    /// The cells whose tiles pass this test, in reading order.
    pub fn find_by(&self, is_wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = Cell> {
        let tiles = self.tiles.values().iter().enumerate();
        tiles
            .filter(move |&(_, &tile)| is_wanted(tile))
            .map(|(index, _)| self.extent().cell_at(index))
    }

    /// The cells that share a side with this one, whatever walls are between, and not over an edge.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let extent = self.extent();
        Direction::ALL
            .into_iter()
            .filter_map(move |way| extent.offset(cell, way.step().x, way.step().y))
    }

    /// The sides of this cell on which a thin wall stands.
    pub fn walls(&self, cell: Cell) -> Directions {
        self.walls[cell]
    }

    /// Raises or removes a thin wall, for the cells on both sides of it.
    pub fn set_wall(&mut self, cell: Cell, side: Direction, stands: bool) {
        for (cell, side) in [(cell, side), (self.neighbour(cell, side), side.opposite())] {
            let walls = &mut self.walls[cell];
            *walls = if stands { walls.with(side) } else { walls.without(side) };
        }
    }

    pub fn has_thin_walls(&self) -> bool {
        self.walls.values().iter().any(|walls| !walls.is_empty())
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.extent().neighbour(cell, direction)
    }

    /// The ways from this cell onto navigable water. Exits lead out of burrows but never into them.
    pub fn exits(&self, cell: Cell) -> Directions {
        if self.tile(cell).is_solid() {
            return Directions::NONE;
        }
        let is_open = |&direction: &Direction| {
            let next = self.neighbour(cell, direction);
            next != cell && !self.walls(cell).contains(direction) && self.tile(next).is_navigable()
        };
        Direction::ALL.into_iter().filter(is_open).collect()
    }

    /// Steps by water from the nearest source to each cell, or `None` where there is no way.
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>) -> Grid<Option<u32>> {
        let mut distances = Grid::filled(self.extent(), None);
        for reached in Flood::new(self.extent()).spread(sources, |from| self.exits(from.cell)) {
            distances[reached.cell] = Some(reached.steps);
        }
        distances
    }
}
