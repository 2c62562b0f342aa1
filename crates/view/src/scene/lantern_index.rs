//! Where the dark lanterns are, counted by patches so that a huge maze costs no more than a small one.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, CellSet, Extent, Grid, Tile};

use crate::cell_watcher::CellWatcher;

/// Patches along the longer side of the maze, at most.
const MAX_PATCHES: u16 = 56;

/// A coarse grid that counts the dark lanterns in each square patch of the maze.
#[derive(Debug)]
pub struct LanternIndex {
    /// Cells along the side of a patch.
    side: u16,
    spent: CellWatcher,
    dark: Grid<u16>,
}

impl LanternIndex {
    pub fn new(chart: &Chart) -> Self {
        let Extent { width, height } = chart.extent();
        let side = width.max(height).div_ceil(MAX_PATCHES);
        let mut dark = Grid::filled(Extent::new(width.div_ceil(side), height.div_ceil(side)), 0);
        for cell in chart.maze().find_by(Tile::is_lantern) {
            dark[Cell::new(cell.x / side, cell.y / side)] += 1;
        }
        Self { side, dark, spent: CellWatcher::new(chart.extent()) }
    }

    /// Follows `spent`, in which lanterns may have been lit or gone dark again.
    pub fn update(&mut self, chart: &Chart, spent: &CellSet) {
        self.spent.update(spent, |cell, is_lit| {
            if chart.tile(cell).is_lantern() {
                let dark = &mut self.dark[Cell::new(cell.x / self.side, cell.y / self.side)];
                *dark = if is_lit { *dark - 1 } else { *dark + 1 };
            }
        });
    }

    pub fn side(&self) -> u16 {
        self.side
    }

    /// The top left cell of each patch that still has a dark lantern.
    pub fn dark_patches(&self) -> impl Iterator<Item = Cell> {
        let patches = self.dark.extent().cells().filter(|&patch| self.dark[patch] > 0);
        patches.map(|patch| Cell::new(patch.x * self.side, patch.y * self.side))
    }

    /// By straight-line distance.
    pub fn nearest_dark(&self, chart: &Chart, spent: &CellSet, from: Cell) -> Option<Cell> {
        let distance = |cell: Cell| {
            u32::from(cell.x.abs_diff(from.x)).pow(2) + u32::from(cell.y.abs_diff(from.y)).pow(2)
        };
        let least_distance = |corner: &Cell| {
            let within = |place: u16, low: u16| place.clamp(low, low + self.side - 1);
            distance(Cell::new(within(from.x, corner.x), within(from.y, corner.y)))
        };
        let nearest_in = |corner: Cell| {
            let cells = Extent::new(self.side, self.side).cells();
            cells
                .filter_map(|inset| chart.extent().offset(corner, inset.x.into(), inset.y.into()))
                .filter(|&cell| chart.tile(cell).is_lantern() && !spent.contains(cell))
                .min_by_key(|&cell| distance(cell))
        };
        // The nearest patch gives a good guess, and few others can hold anything nearer.
        let guess = nearest_in(self.dark_patches().min_by_key(least_distance)?)?;
        let others = self.dark_patches().filter(|corner| least_distance(corner) < distance(guess));
        others.filter_map(nearest_in).chain([guess]).min_by_key(|&cell| distance(cell))
    }
}
