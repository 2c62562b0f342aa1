//! How far lantern light has reached each cell, and whose windows glow.

use std::sync::Arc;

use skiffwick_core::chart::{BlockId, Chart};
use skiffwick_core::maze::{Cell, CellSet, Grid, Tile};

use super::terrain::GridPos;
use crate::cell_watcher::CellWatcher;

pub const FULL: u8 = u8::MAX;
/// The highest brightness of a house that is still asleep. Above this, its windows glow.
const MAX_ASLEEP: u8 = 205;
/// How many cells away a lantern gives light.
const REACH: i32 = 2;
const FADE_PER_TICK: u8 = 10;
const WIN_LIGHT_PER_TICK: u8 = 5;
/// Capacity for everything that fades at once in play, so that a tick need not allocate.
const MAX_FADES: usize = 512;

#[derive(Clone, Copy, Default)]
struct LightLevel {
    level: u8,
    target: u8,
    /// The summed weight of the lit lanterns within reach.
    lit: u8,
    /// The same for all lanterns within reach, counted when the first of them is lit.
    all: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FadeTarget {
    Cell(Cell),
    Block(BlockId),
}

/// The brightness of each cell and block, fading towards what the lanterns call for.
pub struct LightMap {
    chart: Arc<Chart>,
    spent: CellWatcher,
    cells: Grid<LightLevel>,
    blocks: Vec<LightLevel>,
    fading: Vec<FadeTarget>,
    win_light: u8,
}

impl LightMap {
    pub fn new(chart: Arc<Chart>) -> Self {
        Self {
            spent: CellWatcher::new(chart.extent()),
            cells: Grid::filled(chart.extent(), LightLevel::default()),
            blocks: vec![LightLevel::default(); chart.blocks().count()],
            fading: Vec::with_capacity(MAX_FADES),
            win_light: 0,
            chart,
        }
    }

    /// Advances one tick.
    pub fn observe(&mut self, spent: &CellSet, won: bool) {
        self.catch_up(spent);
        self.fade(FADE_PER_TICK);
        self.win_light = if won { self.win_light.saturating_add(WIN_LIGHT_PER_TICK) } else { 0 };
    }

    pub fn jump(&mut self, spent: &CellSet, won: bool) {
        self.catch_up(spent);
        self.fade(FULL);
        self.win_light = if won { FULL } else { 0 };
    }

    /// How much of the lit town shows at the centre of this position.
    pub fn brightness(&self, pos: GridPos) -> u8 {
        let cell = pos.nearest_cell(self.chart.extent());
        let edge = GridPos::from(cell);
        let level = self.cells[cell].level.max(self.block_level(cell));
        match (pos.x - edge.x).abs().max((pos.y - edge.y).abs()) {
            0 | 1 => level.max(self.win_light),
            _ => self.win_light,
        }
    }

    /// How brightly the windows of a house on this position glow.
    pub fn window_glow(&self, pos: GridPos) -> u8 {
        let over = u32::from(self.brightness(pos).saturating_sub(MAX_ASLEEP));
        let by_nearness = (over * u32::from(FULL) / u32::from(FULL - MAX_ASLEEP)) as u8;
        let block = self.block_level(pos.nearest_cell(self.chart.extent()));
        by_nearness.max(block).max(self.win_light)
    }

    fn block_level(&self, cell: Cell) -> u8 {
        self.chart.blocks().at(cell).map_or(0, |block| self.blocks[block.index()].level)
    }

    /// Starts a fade round each lantern that has been lit or has gone dark.
    fn catch_up(&mut self, spent: &CellSet) {
        let mut watcher = std::mem::take(&mut self.spent);
        watcher.update(spent, |cell, is_lit| self.switch(cell, is_lit, spent));
        self.spent = watcher;
    }

    fn switch(&mut self, lantern: Cell, is_lit: bool, spent: &CellSet) {
        if self.chart.tile(lantern) != Tile::Lantern {
            return;
        }
        self.fade_to(FadeTarget::Cell(lantern), if is_lit { FULL } else { 0 });
        for (cell, weight) in self.within_reach(lantern) {
            if self.chart.tile(cell) != Tile::Lantern {
                let lit = &mut self.cells[cell].lit;
                *lit = if is_lit { *lit + weight } else { *lit - weight };
                self.update_cell(cell);
            }
        }
        for block in self.chart.blocks().beside(lantern) {
            let is_awake = self.chart.blocks().is_awake(block, spent);
            self.fade_to(FadeTarget::Block(block), if is_awake { FULL } else { 0 });
        }
    }

    /// A cell brightens with the fraction of its lanterns that are lit. Quay that is in no block wakes
    /// when they all are.
    fn update_cell(&mut self, cell: Cell) {
        if self.cells[cell].all == 0 {
            let lanterns =
                self.within_reach(cell).filter(|&(near, _)| self.chart.tile(near) == Tile::Lantern);
            self.cells[cell].all = lanterns.map(|(_, weight)| weight).sum();
        }
        let LightLevel { lit, all, .. } = self.cells[cell];
        let target = if lit == all && self.chart.blocks().at(cell).is_none() {
            FULL
        } else {
            (u32::from(FULL) * u32::from(lit) / u32::from(all)).min(MAX_ASLEEP.into()) as u8
        };
        self.fade_to(FadeTarget::Cell(cell), target);
    }

    /// The cells round this one, each with a weight that favours those that touch it.
    fn within_reach(&self, middle: Cell) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let extent = self.chart.extent();
        GridPos::new(-REACH, -REACH).block(2 * REACH + 1, 2 * REACH + 1).filter_map(move |off| {
            let weight = if off.x.abs().max(off.y.abs()) <= 1 { 8 } else { 1 };
            Some((extent.offset(middle, off.x, off.y)?, weight))
        })
    }

    fn fade_to(&mut self, what: FadeTarget, target: u8) {
        let light_level = self.light_level(what);
        let was_at_rest = light_level.level == light_level.target;
        light_level.target = target;
        if was_at_rest && light_level.level != target {
            self.fading.push(what);
        }
    }

    fn fade(&mut self, step: u8) {
        let mut fading = std::mem::take(&mut self.fading);
        fading.retain(|&what| {
            let LightLevel { level, target, .. } = self.light_level(what);
            *level = (*target).clamp(level.saturating_sub(step), level.saturating_add(step));
            level != target
        });
        self.fading = fading;
    }

    fn light_level(&mut self, what: FadeTarget) -> &mut LightLevel {
        match what {
            FadeTarget::Cell(cell) => &mut self.cells[cell],
            FadeTarget::Block(block) => &mut self.blocks[block.index()],
        }
    }
}
