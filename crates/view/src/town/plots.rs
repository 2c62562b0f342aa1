//! Divides the quay into building plots.
//!
//! Plots are allocated in passes, large ones first. The plots of one pass lie on a fixed grid and
//! cannot overlap, so whether one is built depends only on the passes before it. That makes the
//! answer for a position a pure function of a few cells round it, however large the maze is.

use super::terrain::{GridPos, Terrain};

/// The size of a plot: 1x1, 2x1, 1x2 or 2x2 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    Small,
    Wide,
    Tall,
    Large,
}

impl Footprint {
    pub const fn width(self) -> i32 {
        if matches!(self, Self::Wide | Self::Large) { 2 } else { 1 }
    }

    pub const fn height(self) -> i32 {
        if matches!(self, Self::Tall | Self::Large) { 2 } else { 1 }
    }
}

/// The cells that one building or garden covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuildingPlot {
    pub top_left: GridPos,
    pub footprint: Footprint,
}

impl BuildingPlot {
    /// The plot that covers this position, if anything may be built there.
    pub fn at(terrain: &Terrain, pos: GridPos) -> Option<Self> {
        let alone = Self { top_left: pos, footprint: Footprint::Small };
        terrain
            .is_buildable(pos)
            .then(|| Self::allocated_in(&PASSES, terrain, pos).unwrap_or(alone))
    }

    pub fn positions(self) -> impl Iterator<Item = GridPos> {
        self.top_left.block(self.footprint.width(), self.footprint.height())
    }

    fn allocated_in(passes: &[AllocationPass], terrain: &Terrain, pos: GridPos) -> Option<Self> {
        let in_maze = |pos| terrain.cell(pos).is_some();
        let suits = |other| {
            terrain.is_buildable(other)
                && !terrain.is_by_gate(other)
                && in_maze(other) == in_maze(pos)
        };
        passes.iter().enumerate().find_map(|(number, pass)| {
            let plot = pass.plot_over(pos);
            let is_free = |pos| Self::allocated_in(&passes[..number], terrain, pos).is_none();
            let is_built = plot.top_left.rng(number as u64).chance(pass.percent)
                && plot.positions().all(suits)
                && plot.positions().all(is_free);
            is_built.then_some(plot)
        })
    }
}

struct AllocationPass {
    footprint: Footprint,
    /// One corner of the pass's grid.
    origin: GridPos,
    percent: u32,
}

const PASSES: [AllocationPass; 8] = [
    AllocationPass { footprint: Footprint::Large, origin: GridPos::new(0, 0), percent: 11 },
    AllocationPass { footprint: Footprint::Large, origin: GridPos::new(1, 1), percent: 12 },
    AllocationPass { footprint: Footprint::Large, origin: GridPos::new(1, 0), percent: 13 },
    AllocationPass { footprint: Footprint::Large, origin: GridPos::new(0, 1), percent: 14 },
    AllocationPass { footprint: Footprint::Wide, origin: GridPos::new(0, 0), percent: 26 },
    AllocationPass { footprint: Footprint::Tall, origin: GridPos::new(0, 0), percent: 24 },
    AllocationPass { footprint: Footprint::Wide, origin: GridPos::new(1, 0), percent: 40 },
    AllocationPass { footprint: Footprint::Tall, origin: GridPos::new(0, 1), percent: 32 },
];

impl AllocationPass {
    fn plot_over(&self, pos: GridPos) -> BuildingPlot {
        let right = (pos.x - self.origin.x).rem_euclid(self.footprint.width());
        let down = (pos.y - self.origin.y).rem_euclid(self.footprint.height());
        BuildingPlot { top_left: pos.offset(-right, -down), footprint: self.footprint }
    }
}
