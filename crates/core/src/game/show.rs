//! What a game lets others see: screens, bots and recorders.

use std::sync::Arc;

use super::{Game, Hunter, Swimmer};
use crate::chart::Chart;
use crate::event::Event;
use crate::maze::{Cell, Direction, Tile};
use crate::rng::Rng;
use crate::setup::{Purse, Tally};
use crate::snapshot::{Intent, Phase, Snapshot, Status};
use crate::tuning::Tuning;

impl Game {
    pub fn chart(&self) -> &Arc<Chart> {
        &self.waters.chart
    }

    pub fn tuning(&self) -> &Tuning {
        &self.waters.tuning
    }

    /// Ticks since the district opened.
    pub fn now(&self) -> u32 {
        self.waters.now
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn purse(&self) -> Purse {
        self.waters.purse
    }

    pub fn tally(&self) -> Tally {
        self.waters.tally
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.waters.events
    }

    pub fn skiff_cell(&self, player: u8) -> Cell {
        self.skiff(player).cell
    }

    pub fn skiff_heading(&self, player: u8) -> Direction {
        self.skiff(player).heading
    }

    /// Whether a skiff has business here: a dark lantern, or the gate once there is none.
    pub fn is_goal(&self, cell: Cell) -> bool {
        match self.waters.lanterns_left() {
            0 => self.waters.chart.tile(cell) == Tile::Gate,
            _ => self.waters.is_dark_lantern(cell),
        }
    }

    /// Whether reaching this goal would clear the district.
    pub(crate) fn wins_at(&self, goal: Cell) -> bool {
        let chart = &self.waters.chart;
        chart.tile(goal) == Tile::Gate
            || (chart.gates().is_empty() && self.waters.lanterns_left() == 1)
    }

    /// The cells of the hunters that would capsize a skiff now.
    pub fn dangers(&self) -> impl Iterator<Item = Cell> {
        self.hunters
            .iter()
            .filter(|hunter| hunter.state.is_dangerous())
            .map(|hunter| hunter.swimmer.cell)
    }

    pub(crate) fn skiff(&self, player: u8) -> &Swimmer {
        &self.skiffs[usize::from(player)].swimmer
    }

    pub(crate) fn hunters(&self) -> &[Hunter] {
        &self.hunters
    }

    pub(crate) fn rng(&self) -> &Rng {
        &self.waters.rng
    }

    /// Entities come in this order: skiffs, hunters, flotsam, the ring.
    pub fn show(&self, snapshot: &mut Snapshot) {
        let waters = &self.waters;
        snapshot.tick = waters.now;
        snapshot.world = waters.chart.extent().in_units();
        snapshot.spent.clone_from(&waters.spent);
        snapshot.status = Status {
            phase: self.phase,
            clock: waters.tally.ticks,
            time_limit: None,
            score: waters.purse.score,
            boats: waters.purse.boats,
            lanterns_left: waters.lanterns_left(),
            lanterns_total: waters.chart.lantern_count(),
        };
        let entities = (self.skiffs.iter().map(|skiff| skiff.entity(waters)))
            .chain(self.hunters.iter().map(Hunter::entity))
            .chain([self.flotsam.entity(waters), self.ring.entity(waters)]);
        snapshot.set_entities(entities);
    }

    /// One for each hunter. Takes `&mut self` only to use the cache of routes.
    pub fn intents(&mut self, intents: &mut Vec<Intent>) {
        intents.resize_with(self.hunters.len(), Intent::default);
        for (place, (hunter, intent)) in self.hunters.iter().zip(intents).enumerate() {
            intent.entity = self.skiffs.len() + place;
            hunter.foresee(&mut intent.path, &self.skiffs, &mut self.waters);
        }
    }
}
