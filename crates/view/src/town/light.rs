//! How far lantern light has reached each cell, and whose windows glow.

use std::sync::Arc;

use skiffwick_core::chart::{BlockId, Chart};
use skiffwick_core::maze::{Cell, CellSet, Grid, Tile};

use super::site::Spot;

pub const FULL: u8 = u8::MAX;
/// The most that lanterns warm a house that is still asleep. Above this, its windows glow.
const ASLEEP: u8 = 205;
/// How many cells away a lantern is felt.
const REACH: i32 = 2;
const FADE_PER_TICK: u8 = 10;
const FINALE_PER_TICK: u8 = 5;
/// Room for everything that fades at once in play, so that a tick need not allocate.
const MOST_FADES: usize = 512;

#[derive(Clone, Copy, Default)]
struct Glow {
    level: u8,
    target: u8,
    /// The summed weight of the lit lanterns within reach.
    lit: u8,
    /// The same for all lanterns within reach, counted when the first of them is lit.
    all: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fading {
    Cell(Cell),
    Block(BlockId),
}

pub struct Light {
    chart: Arc<Chart>,
    spent: CellSet,
    cells: Grid<Glow>,
    blocks: Vec<Glow>,
    fading: Vec<Fading>,
    finale: u8,
}

impl Light {
    pub fn new(chart: Arc<Chart>) -> Self {
        Self {
            spent: CellSet::empty(chart.extent()),
            cells: Grid::filled(chart.extent(), Glow::default()),
            blocks: vec![Glow::default(); chart.blocks().count()],
            fading: Vec::with_capacity(MOST_FADES),
            finale: 0,
            chart,
        }
    }

    /// One tick on.
    pub fn observe(&mut self, spent: &CellSet, won: bool) {
        self.catch_up(spent);
        self.fade(FADE_PER_TICK);
        self.finale = if won { self.finale.saturating_add(FINALE_PER_TICK) } else { 0 };
    }

    pub fn jump(&mut self, spent: &CellSet, won: bool) {
        self.catch_up(spent);
        self.fade(FULL);
        self.finale = if won { FULL } else { 0 };
    }

    /// How much of the lit town shows at the centre of this spot.
    pub fn warmth(&self, spot: Spot) -> u8 {
        let cell = spot.nearest_cell(self.chart.extent());
        let edge = Spot::from(cell);
        let level = self.cells[cell].level.max(self.block_level(cell));
        match (spot.x - edge.x).abs().max((spot.y - edge.y).abs()) {
            0 | 1 => level.max(self.finale),
            _ => self.finale,
        }
    }

    /// How brightly the windows of a house on this spot glow.
    pub fn wakefulness(&self, spot: Spot) -> u8 {
        let over = u32::from(self.warmth(spot).saturating_sub(ASLEEP));
        let by_nearness = (over * u32::from(FULL) / u32::from(FULL - ASLEEP)) as u8;
        let block = self.block_level(spot.nearest_cell(self.chart.extent()));
        by_nearness.max(block).max(self.finale)
    }

    fn block_level(&self, cell: Cell) -> u8 {
        self.chart.blocks().at(cell).map_or(0, |block| self.blocks[block.index()].level)
    }

    /// Finds the lanterns that have changed, 64 cells at a time.
    fn catch_up(&mut self, spent: &CellSet) {
        if self.spent == *spent {
            return;
        }
        for (index, word) in spent.words().iter().enumerate() {
            let mut changed = self.spent.words().get(index).map_or(0, |known| known ^ word);
            while changed != 0 {
                let bit = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                self.switch(self.chart.extent().cell_at(index * 64 + bit), spent);
            }
        }
    }

    fn switch(&mut self, lantern: Cell, spent: &CellSet) {
        let is_lit = self.spent.insert(lantern);
        if !is_lit {
            self.spent.remove(lantern);
        }
        if self.chart.tile(lantern) != Tile::Lantern {
            return;
        }
        self.aim(Fading::Cell(lantern), if is_lit { FULL } else { 0 });
        for (cell, weight) in self.within_reach(lantern) {
            if self.chart.tile(cell) != Tile::Lantern {
                let lit = &mut self.cells[cell].lit;
                *lit = if is_lit { *lit + weight } else { *lit - weight };
                self.warm(cell);
            }
        }
        for block in self.chart.blocks().beside(lantern) {
            let is_awake = self.chart.blocks().is_awake(block, spent);
            self.aim(Fading::Block(block), if is_awake { FULL } else { 0 });
        }
    }

    /// A cell warms with the share of its lanterns that are lit. Quay that is in no block wakes
    /// when they all are.
    fn warm(&mut self, cell: Cell) {
        if self.cells[cell].all == 0 {
            let lanterns =
                self.within_reach(cell).filter(|&(near, _)| self.chart.tile(near) == Tile::Lantern);
            self.cells[cell].all = lanterns.map(|(_, weight)| weight).sum();
        }
        let Glow { lit, all, .. } = self.cells[cell];
        let target = if lit == all && self.chart.blocks().at(cell).is_none() {
            FULL
        } else {
            (u32::from(FULL) * u32::from(lit) / u32::from(all)).min(ASLEEP.into()) as u8
        };
        self.aim(Fading::Cell(cell), target);
    }

    /// The cells round this one, each with a weight that favours those that touch it.
    fn within_reach(&self, middle: Cell) -> impl Iterator<Item = (Cell, u8)> + use<> {
        let extent = self.chart.extent();
        Spot::new(-REACH, -REACH).block(2 * REACH + 1, 2 * REACH + 1).filter_map(move |off| {
            let weight = if off.x.abs().max(off.y.abs()) <= 1 { 8 } else { 1 };
            Some((extent.offset(middle, off.x, off.y)?, weight))
        })
    }

    fn aim(&mut self, what: Fading, target: u8) {
        let glow = self.glow(what);
        let was_at_rest = glow.level == glow.target;
        glow.target = target;
        if was_at_rest && glow.level != target {
            self.fading.push(what);
        }
    }

    fn fade(&mut self, step: u8) {
        let mut fading = std::mem::take(&mut self.fading);
        fading.retain(|&what| {
            let Glow { level, target, .. } = self.glow(what);
            *level = (*target).clamp(level.saturating_sub(step), level.saturating_add(step));
            level != target
        });
        self.fading = fading;
    }

    fn glow(&mut self, what: Fading) -> &mut Glow {
        match what {
            Fading::Cell(cell) => &mut self.cells[cell],
            Fading::Block(block) => &mut self.blocks[block.index()],
        }
    }
}
