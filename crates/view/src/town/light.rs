//! Which water is lit or only freshly lit, and whose windows glow.

use std::sync::Arc;

use skiffwick_core::chart::{BlockId, Chart};
use skiffwick_core::goal::Goal;
use skiffwick_core::maze::{Cell, CellSet, Grid, Tile};

use super::terrain::GridPos;
use crate::cell_watcher::CellWatcher;

pub const FULL: u8 = u8::MAX;
/// A house that is in no block wakes when all the lanterns within this many cells are lit.
const REACH: i32 = 2;
const FADE_PER_TICK: u8 = 10;
/// A fresh lantern starts to light the water this long before it shows a skiff.
pub const CATCHING_TICKS: u32 = (FULL / FADE_PER_TICK) as u32;
const WIN_LIGHT_PER_TICK: u8 = 5;
/// Capacity for everything that fades at once in play, so that a tick need not allocate.
const MAX_FADES: usize = 512;

#[derive(Clone, Copy, Default)]
struct LightLevel {
    level: u8,
    target: u8,
    /// For a lantern: the ticks until it shows a skiff.
    fresh: u16,
}

impl LightLevel {
    fn is_at_rest(self) -> bool {
        self.level == self.target && self.fresh == 0
    }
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
    /// Lies on all water but that which hides a skiff.
    pub glare: u8,
    fresh_ticks: u16,
    lit_count: u32,
    /// Every window in the town, once the last lantern is lit.
    all_awake: u8,
}

impl LightMap {
    /// `fresh_ticks` is how long a new light shows nobody. A town to slip out of opens lit.
    pub fn new(chart: Arc<Chart>, fresh_ticks: u32) -> Self {
        let mut light = Self {
            spent: CellWatcher::new(chart.extent()),
            cells: Grid::filled(chart.extent(), LightLevel::default()),
            blocks: vec![LightLevel::default(); chart.blocks().count()],
            fading: Vec::with_capacity(MAX_FADES),
            win_light: 0,
            glare: 0,
            lit_count: 0,
            all_awake: 0,
            fresh_ticks: fresh_ticks.try_into().unwrap_or(u16::MAX),
            chart,
        };
        if light.chart.goal() == Goal::SlipOut {
            let mut lit = CellSet::empty(light.chart.extent());
            light.chart.maze().find_by(Tile::is_lantern).for_each(|cell| _ = lit.insert(cell));
            light.jump(&lit, false);
        }
        light
    }

    /// Advances one tick.
    pub fn observe(&mut self, spent: &CellSet, won: bool) {
        self.fade(FADE_PER_TICK, 1);
        self.catch_up(spent);
        self.all_awake = if self.is_all_lit() {
            self.all_awake.saturating_add(FADE_PER_TICK)
        } else {
            self.all_awake.saturating_sub(FADE_PER_TICK)
        };
        self.win_light = if won { self.win_light.saturating_add(WIN_LIGHT_PER_TICK) } else { 0 };
    }

    /// A snapshot does not say when a lantern was lit, so after a jump none is fresh.
    pub fn jump(&mut self, spent: &CellSet, won: bool) {
        self.catch_up(spent);
        self.fade(FULL, u16::MAX);
        self.all_awake = if self.is_all_lit() { FULL } else { 0 };
        self.win_light = if won { FULL } else { 0 };
    }

    /// How brightly the water at this position is lit.
    pub fn water_light(&self, pos: GridPos) -> u8 {
        let cell = self.chart.extent().offset(Cell::default(), pos.x, pos.y);
        let level = cell.map_or(0, |cell| match self.chart.tile(cell) {
            Tile::Bridge | Tile::Reeds => 0,
            tile if tile.is_lantern() => self.cells[cell].level.max(self.glare),
            _ => self.glare,
        });
        level.max(self.win_light)
    }

    /// The ticks for which this cell's lantern will still show nobody.
    pub fn fresh_for(&self, cell: Cell) -> u32 {
        self.cells[cell].fresh.into()
    }

    /// How brightly the windows of a house on this position glow.
    pub fn window_glow(&self, pos: GridPos) -> u8 {
        let cell = pos.nearest_cell(self.chart.extent());
        let edge = GridPos::from(cell);
        let level = match self.chart.blocks().at(cell) {
            _ if (pos.x - edge.x).abs().max((pos.y - edge.y).abs()) > 1 => 0,
            Some(block) => self.blocks[block.index()].level,
            None => self.cells[cell].level,
        };
        level.max(self.all_awake).max(self.win_light)
    }

    fn is_all_lit(&self) -> bool {
        self.lit_count > 0 && self.lit_count == self.chart.lantern_count()
    }

    /// Starts a fade round each lantern that has been lit or has gone dark.
    fn catch_up(&mut self, spent: &CellSet) {
        let mut watcher = std::mem::take(&mut self.spent);
        watcher.update(spent, |cell, is_lit| self.switch(cell, is_lit, spent));
        self.spent = watcher;
    }

    fn switch(&mut self, lantern: Cell, is_lit: bool, spent: &CellSet) {
        if !self.chart.tile(lantern).is_lantern() {
            return;
        }
        self.lit_count = if is_lit { self.lit_count + 1 } else { self.lit_count - 1 };
        self.fade_to(FadeTarget::Cell(lantern), if is_lit { FULL } else { 0 });
        self.cells[lantern].fresh = if is_lit { self.fresh_ticks } else { 0 };
        for cell in self.within_reach(lantern) {
            if self.chart.tile(cell).is_solid() && self.chart.blocks().at(cell).is_none() {
                let is_dark = |near| self.chart.tile(near).is_lantern() && !spent.contains(near);
                let is_asleep = self.within_reach(cell).any(is_dark);
                self.fade_to(FadeTarget::Cell(cell), if is_asleep { 0 } else { FULL });
            }
        }
        for block in self.chart.blocks().beside(lantern) {
            let is_awake = self.chart.blocks().is_awake(block, spent);
            self.fade_to(FadeTarget::Block(block), if is_awake { FULL } else { 0 });
        }
    }

    fn within_reach(&self, middle: Cell) -> impl Iterator<Item = Cell> + use<> {
        let extent = self.chart.extent();
        let offsets = GridPos::new(-REACH, -REACH).block(2 * REACH + 1, 2 * REACH + 1);
        offsets.filter_map(move |offset| extent.offset(middle, offset.x, offset.y))
    }

    fn fade_to(&mut self, what: FadeTarget, target: u8) {
        let light_level = self.light_level(what);
        let was_at_rest = light_level.is_at_rest();
        light_level.target = target;
        if was_at_rest && !light_level.is_at_rest() {
            self.fading.push(what);
        }
    }

    fn fade(&mut self, step: u8, ticks: u16) {
        let mut fading = std::mem::take(&mut self.fading);
        fading.retain(|&what| {
            let light = self.light_level(what);
            light.fresh = light.fresh.saturating_sub(ticks);
            let LightLevel { level, target, fresh } = *light;
            // A lantern that is lit again as soon as it is snuffed is fresh all the same.
            let target = if u32::from(fresh) <= CATCHING_TICKS { target } else { 0 };
            light.level = target.clamp(level.saturating_sub(step), level.saturating_add(step));
            !light.is_at_rest()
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
