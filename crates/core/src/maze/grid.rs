//! Cells, and containers that hold something for each of them.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::Direction;
use crate::geometry::{CELL, Point};

/// A column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The cell that a point inside the maze is in.
    pub const fn at(point: Point) -> Self {
        Self::new((point.x / CELL) as u16, (point.y / CELL) as u16)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x as i32 * CELL + CELL / 2, self.y as i32 * CELL + CELL / 2)
    }
}

/// The width and height of a grid, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Extent {
    pub width: u16,
    pub height: u16,
}

impl Extent {
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn in_units(self) -> Point {
        Point::new(self.width as i32 * CELL, self.height as i32 * CELL)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    pub const fn index_of(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new((index % self.width as usize) as u16, (index / self.width as usize) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The next cell this way. Past an edge, that is the cell on the opposite edge.
    pub const fn neighbour(self, cell: Cell, direction: Direction) -> Cell {
        const fn wrap(place: i32, size: u16) -> u16 {
            match place {
                -1 => size - 1,
                _ if place == size as i32 => 0,
                _ => place as u16,
            }
        }
        let step = direction.step();
        Cell::new(
            wrap(cell.x as i32 + step.x, self.width),
            wrap(cell.y as i32 + step.y, self.height),
        )
    }

    /// The cell this far off, if it is inside the grid.
    pub fn offset(self, cell: Cell, right: i32, down: i32) -> Option<Cell> {
        let x = u16::try_from(i32::from(cell.x) + right).ok()?;
        let y = u16::try_from(i32::from(cell.y) + down).ok()?;
        Some(Cell::new(x, y)).filter(|&cell| self.contains(cell))
    }

    pub const fn is_on_edge(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x + 1 == self.width || cell.y + 1 == self.height
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    extent: Extent,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(extent: Extent, value: T) -> Self
    where
        T: Clone,
    {
        Self { extent, values: vec![value; extent.area()] }
    }

    pub fn from_fn(extent: Extent, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(extent.area());
        values.extend(extent.cells().map(value_at));
        Self { extent, values }
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.extent.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.extent.index_of(cell)]
    }
}

/// A set of cells at one bit each, so that game states stay cheap to copy.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct CellSet {
    extent: Extent,
    words: Vec<u64>,
}

impl CellSet {
    pub fn empty(extent: Extent) -> Self {
        Self { extent, words: vec![0; extent.area().div_ceil(64)] }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.extent.index_of(cell);
        self.words[index / 64] & (1 << (index % 64)) != 0
    }

    /// Returns whether the cell was new to the set.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let was_absent = !self.contains(cell);
        let index = self.extent.index_of(cell);
        self.words[index / 64] |= 1 << (index % 64);
        was_absent
    }

    pub fn remove(&mut self, cell: Cell) {
        let index = self.extent.index_of(cell);
        self.words[index / 64] &= !(1 << (index % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.words.iter().enumerate().flat_map(move |(word_index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(self.extent.cell_at(word_index * 64 + bit))
            })
        })
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }
}

impl Clone for CellSet {
    fn clone(&self) -> Self {
        Self { extent: self.extent, words: self.words.clone() }
    }

    /// Reuses the allocation: a snapshot is copied on every tick.
    fn clone_from(&mut self, source: &Self) {
        self.extent = source.extent;
        self.words.clone_from(&source.words);
    }
}
