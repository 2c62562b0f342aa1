//! The part of a game's state that skiffs and hunters share.

use std::sync::Arc;

use super::recent::Recent;
use super::routes::Routes;
use crate::chart::Chart;
use crate::event::Event;
use crate::maze::{Cell, CellSet, Tile};
use crate::rng::Rng;
use crate::setup::{Purse, Setup, Tally};
use crate::tuning::Tuning;

/// A time that never comes.
pub const NEVER: u32 = u32::MAX;

/// More events than any tick of a designed district has, so that ticks do not allocate.
const USUAL_EVENTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waters {
    pub chart: Arc<Chart>,
    pub tuning: Arc<Tuning>,
    /// Ticks since the district opened.
    pub now: u32,
    pub rng: Rng,
    /// Lit lanterns and taken bells.
    pub spent: CellSet,
    /// When each of the latest lanterns starts to show a skiff.
    pub fresh_lanterns: Recent<u32>,
    pub purse: Purse,
    pub tally: Tally,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    pub routes: Routes,
}

impl Waters {
    pub fn new(chart: Arc<Chart>, tuning: Arc<Tuning>, setup: Setup, routes: Routes) -> Self {
        Self {
            now: 0,
            rng: Rng::new(setup.seed),
            spent: CellSet::empty(chart.extent()),
            fresh_lanterns: Recent::EMPTY,
            purse: setup.purse,
            tally: Tally::default(),
            events: Vec::with_capacity(USUAL_EVENTS),
            routes,
            chart,
            tuning,
        }
    }

    pub fn lanterns_left(&self) -> u32 {
        self.chart.lantern_count() - self.tally.lanterns
    }

    pub fn earn(&mut self, points: u32) {
        self.purse.earn(points, &self.tuning, &mut self.events);
    }

    pub fn is_dark_lantern(&self, cell: Cell) -> bool {
        is_dark_lantern(cell, &self.chart, &self.spent)
    }
}

pub fn is_dark_lantern(cell: Cell, chart: &Chart, spent: &CellSet) -> bool {
    chart.tile(cell) == Tile::Lantern && !spent.contains(cell)
}
