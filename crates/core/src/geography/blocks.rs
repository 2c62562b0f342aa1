//! Blocks of houses: islands of quay that wake when every lantern round them is lit.

use std::num::NonZeroU32;

use crate::maze::{Cell, CellSet, Direction, Flood, Grid, Maze, Reached, Tile};

/// Identifies one of a district's blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(NonZeroU32);

impl BlockId {
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Block {
    /// The house cell nearest the block's middle.
    heart: Cell,
    lanterns: Vec<Cell>,
}

/// A district's blocks, and the lanterns round each.
#[derive(Debug, PartialEq, Eq)]
pub struct Blocks {
    ids: Grid<Option<BlockId>>,
    blocks: Vec<Block>,
}

impl Blocks {
    /// Quay that touches the maze's edge, or no lantern, belongs to no block.
    pub fn of(maze: &Maze) -> Self {
        let extent = maze.extent();
        let mut found = Self { ids: Grid::filled(extent, None), blocks: Vec::new() };
        let mut flood = Flood::new(extent);
        let mut surveyed = CellSet::empty(extent);
        let mut houses = Vec::new();
        let along_quay = |from: Reached| {
            let is_quay = |&way: &Direction| maze.tile(maze.neighbour(from.cell, way)).is_solid();
            Direction::ALL.into_iter().filter(is_quay).collect()
        };
        for seed in maze.find_by(Tile::is_solid) {
            if surveyed.contains(seed) {
                continue;
            }
            houses.clear();
            houses.extend(flood.spread([seed], along_quay).map(|reached| reached.cell));
            for &house in &houses {
                surveyed.insert(house);
            }
            if !houses.iter().any(|&house| extent.is_on_edge(house)) {
                found.add(maze, &houses);
            }
        }
        found
    }

    fn add(&mut self, maze: &Maze, houses: &[Cell]) {
        let surroundings = houses.iter().flat_map(|&house| around(&self.ids, house));
        let mut lanterns: Vec<Cell> =
            surroundings.filter(|&cell| maze.tile(cell).is_lantern()).collect();
        lanterns.sort_unstable();
        lanterns.dedup();
        if lanterns.is_empty() {
            return;
        }
        let mean = |axis: fn(&Cell) -> u16| {
            (houses.iter().map(|house| u64::from(axis(house))).sum::<u64>() / houses.len() as u64)
                as u16
        };
        let middle = Cell::new(mean(|house| house.x), mean(|house| house.y));
        let off_middle = |house: &Cell| house.x.abs_diff(middle.x) + house.y.abs_diff(middle.y);
        let heart = houses.iter().copied().min_by_key(off_middle).unwrap_or(middle);
        self.blocks.push(Block { heart, lanterns });
        let id = NonZeroU32::new(self.blocks.len() as u32).map(BlockId);
        for &house in houses {
            self.ids[house] = id;
        }
    }

    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    /// The block that this quay cell belongs to.
    pub fn at(&self, cell: Cell) -> Option<BlockId> {
        self.ids[cell]
    }

    /// Each block that this cell touches by a side or a corner, once.
    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = BlockId> + use<> {
        let mut touched = [None; 8];
        for (slot, next) in around(&self.ids, cell).enumerate() {
            if !touched.contains(&self.ids[next]) {
                touched[slot] = self.ids[next];
            }
        }
        touched.into_iter().flatten()
    }

    pub fn heart(&self, block: BlockId) -> Cell {
        self.blocks[block.index()].heart
    }

    pub fn lanterns(&self, block: BlockId) -> &[Cell] {
        &self.blocks[block.index()].lanterns
    }

    pub fn is_awake(&self, block: BlockId, lit: &CellSet) -> bool {
        self.lanterns(block).iter().all(|&lantern| lit.contains(lantern))
    }
}

fn around<T>(grid: &Grid<T>, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
    const RING: [(i32, i32); 8] =
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let extent = grid.extent();
    RING.into_iter().filter_map(move |(right, down)| extent.offset(cell, right, down))
}
