//! The part of a game's state that skiffs and hunters share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::event::Event;
use crate::geography::Geography;
use crate::geometry::Point;
use crate::lights::{Lights, Visibility};
use crate::maze::{Cell, CellSet, Tile};
use crate::movement::{Canals, Routes};
use crate::rng::Rng;
use crate::setup::{Purse, Setup, Tally};
use crate::sky::{Exposure, Sky};
use crate::tuning::Tuning;

/// More events than any tick of a designed district has, so that ticks do not allocate.
const USUAL_EVENTS: usize = 32;

/// The canals, the lights, the clock and the score of a district in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct World {
    #[serde(skip)]
    pub geography: Arc<Geography>,
    /// Shared with the geography until a passage changes, so that a clone of the game stays cheap.
    pub canals: Arc<Canals>,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    /// Ticks since the district opened.
    pub now: u32,
    pub rng: Rng,
    pub lights: Lights,
    pub visibility: Visibility,
    /// `None` where only lanterns show a skiff.
    pub sky: Option<Box<Sky>>,
    pub are_levers_thrown: bool,
    /// How many phases of a set piece are over.
    pub phases_done: u8,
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
        geography: Arc<Geography>,
        par_ticks: u32,
        tuning: Arc<Tuning>,
        setup: &Setup,
        routes: Routes,
    ) -> Self {
        Self {
            now: 0,
            rng: Rng::new(setup.seed),
            lights: Lights::all_dark(geography.extent(), geography.lantern_count()),
            sky: None,
            are_levers_thrown: false,
            phases_done: 0,
            visibility: Visibility::Usual,
            par_ticks,
            gate_run_since: None,
            purse: setup.purse,
            tally: Tally::default(),
            events: Vec::with_capacity(USUAL_EVENTS),
            routes,
            canals: geography.canals().clone(),
            geography,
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
        self.tally.rousings += u32::from(!self.is_gate_open());
    }

    pub fn is_gate_open(&self) -> bool {
        self.gate_run_since.is_some()
    }

    /// Call before anything is put in the sky.
    pub fn sky_mut(&mut self) -> &mut Sky {
        self.sky.get_or_insert_default()
    }

    /// `is_lit` says whether a lantern or a flame shows this place.
    pub fn exposure(&self, at: Point, cell: Cell, is_lit: bool, ticks_ahead: u32) -> Exposure {
        let (tile, size) = (self.canals.tile(cell), self.canals.extent().in_units());
        match &self.sky {
            Some(sky) => sky.exposure(at, tile, is_lit, self.tally.ticks, ticks_ahead, size),
            None if is_lit => Exposure::Lit,
            None => Exposure::Dark,
        }
    }

    /// The marks of the set piece's present phase that are still to do.
    pub fn live_marks(&self) -> impl Iterator<Item = Cell> + Clone {
        let tile = Tile::MARKS.get(usize::from(self.phases_done));
        tile.into_iter()
            .flat_map(|&tile| self.geography.find(tile))
            .filter(|&it| !self.lights.spent.contains(it))
    }

    pub fn is_live_mark(&self, cell: Cell) -> bool {
        Tile::MARKS.get(usize::from(self.phases_done)) == Some(&self.canals.tile(cell))
            && !self.lights.spent.contains(cell)
    }

    pub fn finish_mark(&mut self, cell: Cell) {
        self.lights.spent.insert(cell);
        self.events.push(Event::MarkDone { cell, points: self.tuning.mark_points });
        self.earn(self.tuning.mark_points);
    }

    /// Whether this cell has a lantern that, on this tick, is lit and no longer fresh.
    pub fn is_lit_at(&self, cell: Cell, tick: u32) -> bool {
        self.canals.tile(cell).is_lantern()
            && self.lights.spent.contains(cell)
            && tick > self.lights.shows_after(cell)
    }

    pub fn is_dark_lantern(&self, cell: Cell) -> bool {
        is_dark_lantern(cell, &self.canals, &self.lights.spent)
    }

    /// Steps by water from `origin`. No way leads into a burrow, so one counts as a step past its mouth.
    pub fn steps(&mut self, origin: Cell, cell: Cell) -> Option<u32> {
        let Self { canals, routes, .. } = self;
        if !canals.tile(cell).is_burrow() {
            return routes.steps(origin, cell, canals);
        }
        let mouths = canals.exits(cell).iter().map(|way| canals.neighbour(cell, way));
        mouths.filter_map(|mouth| routes.steps(origin, mouth, canals)).min().map(|steps| steps + 1)
    }

    /// Chooses evenly among the lanterns so many steps from a cell. `is_wanted` is told whether one is lit.
    pub fn pick_lantern(
        &mut self,
        from: Cell,
        steps: RangeInclusive<u32>,
        is_wanted: fn(bool) -> bool,
    ) -> Option<Cell> {
        let Self { canals, routes, lights, rng, .. } = self;
        let (mut chosen, mut candidates) = (None, 0);
        let nearby = routes.explore(from, canals.exits(from), canals);
        for reached in nearby.take_while(|reached| reached.steps <= *steps.end()) {
            let cell = reached.cell;
            if steps.contains(&reached.steps)
                && canals.tile(cell).is_lantern()
                && is_wanted(lights.spent.contains(cell))
            {
                candidates += 1;
                if rng.below(candidates) == 0 {
                    chosen = Some(cell);
                }
            }
        }
        chosen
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

    /// Opens one set of locks and shuts the other.
    pub fn set_levers(&mut self, is_thrown: bool) {
        self.are_levers_thrown = is_thrown;
        for (tile, cell) in self.geography.clone().features().filter(|feature| feature.0.is_lock())
        {
            self.set_closed(cell, tile.is_shut(is_thrown));
        }
    }

    /// Puts out the lantern in this cell, and returns whether one was lit there. Once the gate is open,
    /// every lantern stays lit.
    pub fn snuff(&mut self, cell: Cell) -> bool {
        let went_out =
            !self.is_gate_open() && self.canals.tile(cell).is_lantern() && self.lights.snuff(cell);
        self.events.extend(went_out.then_some(Event::LanternSnuffed { cell }));
        went_out
    }
}

/// For a caller that has borrowed another part of the [`World`].
pub fn is_dark_lantern(cell: Cell, canals: &Canals, spent: &CellSet) -> bool {
    canals.tile(cell).is_lantern() && !spent.contains(cell)
}
