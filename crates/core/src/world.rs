//! The part of a game's state that skiffs and hunters share.

use std::sync::Arc;

use serde::Serialize;

use crate::event::Event;
use crate::lights::{Lights, Visibility};
use crate::maze::{Cell, CellSet, Tile};
use crate::movement::{Canals, Routes};
use crate::rng::Rng;
use crate::setup::{Purse, Setup, Tally};
use crate::tuning::Tuning;

/// More events than any tick of a designed district has, so that ticks do not allocate.
const USUAL_EVENTS: usize = 32;

/// The canals, the lights, the clock and the score of a district in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct World {
    /// Shared with the chart until a passage changes, so that a clone of the game stays cheap.
    pub canals: Arc<Canals>,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    /// Ticks since the district opened.
    pub now: u32,
    pub rng: Rng,
    pub lights: Lights,
    pub visibility: Visibility,
    pub par_ticks: u32,
    /// The clock when the last lantern opened the gate.
    pub gate_run_since: Option<u32>,
    pub purse: Purse,
    pub tally: Tally,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    #[serde(skip)]
    pub routes: Routes,
}

impl World {
    pub fn new(
        canals: Arc<Canals>,
        lantern_count: u32,
        par_ticks: u32,
        tuning: Arc<Tuning>,
        setup: &Setup,
        routes: Routes,
    ) -> Self {
        Self {
            now: 0,
            rng: Rng::new(setup.seed),
            lights: Lights::all_dark(canals.extent(), lantern_count),
            visibility: Visibility::Usual,
            par_ticks,
            gate_run_since: None,
            purse: setup.purse,
            tally: Tally::default(),
            events: Vec::with_capacity(USUAL_EVENTS),
            routes,
            canals,
            tuning,
        }
    }

    pub fn earn(&mut self, points: u32) {
        self.purse.earn(points, &self.tuning, &mut self.events);
    }

    /// For what could otherwise be farmed: it pays only before par. Returns what was paid.
    pub fn earn_before_par(&mut self, points: u32) -> u32 {
        let points = if self.is_before_par() { points } else { 0 };
        self.earn(points);
        points
    }

    pub fn is_before_par(&self) -> bool {
        self.tally.ticks < self.par_ticks
    }

    /// Call when a skiff's light has roused a hunter.
    pub fn count_rousing(&mut self) {
        self.tally.rousings += u32::from(self.lights.dark_count() > 0);
    }

    /// Whether a skiff with its shade up would be seen in this cell on this tick.
    pub fn is_lit_at(&self, cell: Cell, tick: u32) -> bool {
        self.canals.tile(cell) == Tile::Lantern
            && self.lights.spent.contains(cell)
            && tick > self.lights.shows_after(cell)
    }

    pub fn is_dark_lantern(&self, cell: Cell) -> bool {
        is_dark_lantern(cell, &self.canals, &self.lights.spent)
    }

    /// Steps by water from `origin`. No way leads into a burrow, so one counts as a step past its mouth.
    pub fn steps(&mut self, origin: Cell, cell: Cell) -> Option<u32> {
        let Self { canals, routes, .. } = self;
        if canals.tile(cell) != Tile::Burrow {
            return routes.steps(origin, cell, canals);
        }
        let mouths = canals.exits(cell).iter().map(|way| canals.neighbour(cell, way));
        mouths.filter_map(|mouth| routes.steps(origin, mouth, canals)).min().map(|steps| steps + 1)
    }

    /// Closes or opens a cell. Whatever is already on its way into it gets through.
    pub fn set_closed(&mut self, cell: Cell, is_closed: bool) {
        if self.canals.closed().contains(cell) != is_closed {
            Arc::make_mut(&mut self.canals).set_closed(cell, is_closed);
            self.routes.forget();
            let event =
                if is_closed { Event::CellClosed { cell } } else { Event::CellOpened { cell } };
            self.events.push(event);
        }
    }

    /// Puts out the lantern in this cell, if one is lit there.
    pub fn snuff(&mut self, cell: Cell) {
        if self.canals.tile(cell) == Tile::Lantern && self.lights.snuff(cell) {
            self.gate_run_since = None;
            self.events.push(Event::LanternSnuffed { cell });
        }
    }
}

/// For a caller that has borrowed another part of the [`World`].
pub fn is_dark_lantern(cell: Cell, canals: &Canals, spent: &CellSet) -> bool {
    canals.tile(cell) == Tile::Lantern && !spent.contains(cell)
}
