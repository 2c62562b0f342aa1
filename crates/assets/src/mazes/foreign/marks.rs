//! A grid of marks whose meanings are not known yet.

use std::collections::BTreeMap;

use skiffwick_core::maze::{Cell, CellSet, Extent, Grid, Maze, Tile};
use skiffwick_text::text;

use crate::mazes::ParseError;
use crate::mazes::legend::mark_name;
use crate::mazes::parsed::Layout;

const MAX_MARKS: usize = 64;

/// The mark of each cell, as an index into `names`.
pub struct MarkGrid {
    pub names: Vec<String>,
    /// `None` is beyond the end of a short row.
    pub cells: Grid<Option<u8>>,
    /// Holds the thin walls, if the drawing has any.
    pub maze: Maze,
    pub layout: Layout,
    /// What was assumed in finding the grid.
    pub notes: Vec<ParseError>,
    pub warnings: Vec<ParseError>,
    indices: BTreeMap<String, u8>,
}

impl MarkGrid {
    pub fn new(width: usize, height: usize) -> Result<Self, ParseError> {
        let maze = Maze::filled(width, height, Tile::Quay)?;
        Ok(Self {
            names: Vec::new(),
            cells: Grid::filled(maze.extent(), None),
            maze,
            layout: Layout::Unknown,
            notes: Vec::new(),
            warnings: Vec::new(),
            indices: BTreeMap::new(),
        })
    }

    /// From rows of marks, each with its offset in the file.
    pub fn from_rows(rows: &[Vec<(&str, usize)>]) -> Result<Self, ParseError> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut grid = Self::new(width, rows.len())?;
        let mut offsets = Vec::new();
        for (y, row) in (0..).zip(rows) {
            for (x, &(mark, _)) in (0..).zip(row) {
                grid.set(Cell::new(x, y), mark)?;
            }
            offsets.extend((0..width).map(|x| row.get(x).or(row.last()).map_or(0, |cell| cell.1)));
        }
        grid.layout = Layout::Listed { offsets, width };
        Ok(grid)
    }

    pub fn set(&mut self, cell: Cell, mark: &str) -> Result<(), ParseError> {
        if let Some(&index) = self.indices.get(mark) {
            self.cells[cell] = Some(index);
            return Ok(());
        } else if self.indices.len() == MAX_MARKS {
            return Err(ParseError::new(text!("maze-too-many-marks", limit = MAX_MARKS)));
        }
        let name = mark_name(mark);
        let index = self.index_of(&name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        });
        self.indices.insert(mark.to_owned(), index as u8);
        self.cells[cell] = Some(index as u8);
        Ok(())
    }

    pub fn extent(&self) -> Extent {
        self.cells.extent()
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    pub fn mark(&self, cell: Cell) -> Option<usize> {
        self.cells[cell].map(usize::from)
    }

    /// How many of these cells have each mark.
    pub fn counts(&self, cells: impl Iterator<Item = Cell>) -> Vec<usize> {
        let mut counts = vec![0; self.names.len()];
        cells.filter_map(|cell| self.mark(cell)).for_each(|mark| counts[mark] += 1);
        counts
    }

    /// The cells that lie `depth` in from the edge.
    pub fn ring(&self, depth: u16) -> impl Iterator<Item = Cell> + use<> {
        let extent = self.extent();
        extent.cells().filter(move |&cell| depth_of(cell, extent) == depth)
    }

    /// Of the cells whose marks are open, the percentage that lie in the largest joined group.
    pub fn joined_percent(&self, is_open: impl Fn(Cell, usize) -> bool) -> usize {
        let extent = self.extent();
        let is_open = |cell| self.mark(cell).is_some_and(|mark| is_open(cell, mark));
        let (mut seen, mut total, mut largest) = (CellSet::empty(extent), 0, 0);
        for first in extent.cells().filter(|&cell| is_open(cell)) {
            let (mut size, mut pending) = (0, Vec::from_iter(seen.insert(first).then_some(first)));
            while let Some(cell) = pending.pop() {
                size += 1;
                pending.extend(
                    beside(cell, extent).filter(|&next| is_open(next) && seen.insert(next)),
                );
            }
            total += size;
            largest = largest.max(size);
        }
        percent(largest, total)
    }

    /// Whether the outer ring could be a margin round a maze that has a wall of its own.
    pub fn could_have_margin(&self) -> bool {
        let extent = self.extent();
        let Some(outer) = self.mark(Cell::new(0, 0)) else { return false };
        let share = |depth| percent(self.counts(self.ring(depth))[outer], self.ring(depth).count());
        extent.width.min(extent.height) >= 7
            && share(0) == 100
            && share(1) <= 15
            && self.joined_percent(|cell, mark| mark == outer && !extent.is_on_edge(cell)) >= 95
    }
}

/// The neighbours of a cell, with no wrapping at the edges.
pub fn beside(cell: Cell, extent: Extent) -> impl Iterator<Item = Cell> {
    let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    steps.into_iter().filter_map(move |(right, down)| extent.offset(cell, right, down))
}

pub fn percent(part: usize, whole: usize) -> usize {
    part * 100 / whole.max(1)
}

fn depth_of(cell: Cell, extent: Extent) -> u16 {
    cell.x.min(cell.y).min(extent.width - 1 - cell.x).min(extent.height - 1 - cell.y)
}
