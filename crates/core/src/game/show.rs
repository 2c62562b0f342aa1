//! What a game lets others see: screens, bots and recorders.

use std::sync::Arc;

use super::rules::Game;
use crate::chart::Chart;
use crate::event::Event;
use crate::finish::{FinishBonus, gate_bonus};
use crate::hunters::Hunter;
use crate::maze::{Cell, Direction};
use crate::movement::{Canals, GridMover};
use crate::setup::{Purse, Tally};
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, HunterPose, Intent, Phase, Pose, SkiffPose, Snapshot, Status};
use crate::tuning::Tuning;

impl Game {
    pub fn chart(&self) -> &Arc<Chart> {
        &self.chart
    }

    /// The passages as they are now.
    pub fn canals(&self) -> &Canals {
        &self.world.canals
    }

    pub fn tuning(&self) -> &Tuning {
        &self.world.tuning
    }

    /// Ticks since the district opened.
    pub fn now(&self) -> u32 {
        self.world.now
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn purse(&self) -> Purse {
        self.world.purse
    }

    pub fn tally(&self) -> Tally {
        self.world.tally
    }

    /// `None` until the district is won.
    pub fn finish_bonus(&self) -> Option<FinishBonus> {
        self.finish_bonus
    }

    /// Whether an unshaded skiff would be seen in this cell, this many ticks from now.
    pub fn is_lit_in(&self, cell: Cell, ticks: u32) -> bool {
        self.world.is_lit_at(cell, self.world.now + ticks)
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// Panics if this player has no skiff.
    pub fn skiff_cell(&self, player: u8) -> Cell {
        self.skiff(player).mover.cell
    }

    /// Panics if this player has no skiff.
    pub fn skiff_heading(&self, player: u8) -> Direction {
        self.skiff(player).mover.heading
    }

    /// Whether a skiff has business here: a dark lantern, or the gate once there is none.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.chart.goal().is_target(cell, &self.world)
    }

    /// Whether reaching any cell that [`Self::is_goal`] would win the district.
    pub(crate) fn is_one_goal_from_winning(&self) -> bool {
        self.chart.goal().is_one_target_away(&self.world)
    }

    /// The cells of the hunters that would capsize a skiff now.
    pub fn dangers(&self) -> impl Iterator<Item = Cell> {
        let dangerous = self.hunters.iter().filter(|hunter| hunter.state().is_dangerous());
        dangerous.map(|hunter| hunter.body.mover.cell)
    }

    pub(crate) fn skiff(&self, player: u8) -> &Skiff {
        self.skiffs.iter().find(|skiff| skiff.player == player).expect("the player has a skiff")
    }

    pub(crate) fn hunters(&self) -> &[Hunter] {
        &self.hunters
    }

    /// Entities come in this order: skiffs, hunters, flotsam, each skiff's ring, each one's candle.
    pub fn show(&self, snapshot: &mut Snapshot) {
        let world = &self.world;
        snapshot.tick = world.now;
        snapshot.world = world.canals.extent().in_units();
        snapshot.spent.clone_from(&world.lights.spent);
        snapshot.closed.clone_from(world.canals.closed());
        snapshot.status = Status {
            phase: self.phase,
            clock: world.tally.ticks,
            time_limit: None,
            score: world.purse.score,
            boats: world.purse.boats,
            lanterns_left: world.lights.dark_count(),
            lanterns_total: self.chart.lantern_count(),
            gate_bonus: gate_bonus(world),
        };
        let entities = (self.skiffs.iter().map(|skiff| skiff_entity(skiff, &world.purse)))
            .chain(self.hunters.iter().map(hunter_entity))
            .chain([self.flotsam.entity(world)])
            .chain(self.skiffs.iter().map(|skiff| self.bell_waves.entity(skiff.player, world.now)))
            .chain(self.skiffs.iter().map(|skiff| self.candles.entity(skiff.player)));
        snapshot.set_entities(entities);
    }

    /// One for each hunter. Takes `&mut self` only to use the cache of routes.
    pub fn intents(&mut self, intents: &mut Vec<Intent>) {
        intents.resize_with(self.hunters.len(), Intent::default);
        for (place, (hunter, intent)) in self.hunters.iter().zip(intents).enumerate() {
            intent.entity = self.skiffs.len() + place;
            hunter.predict_path(&mut intent.path, &self.skiffs, &mut self.world);
        }
    }
}

fn skiff_entity(skiff: &Skiff, purse: &Purse) -> EntityView {
    let (player, bells) = (skiff.player, purse.bells[usize::from(skiff.player)]);
    let pose = SkiffPose {
        player,
        seen: skiff.is_seen(),
        shaded: skiff.shade.is_down,
        shade: Some(skiff.shade.percent_left(&skiff.tuning)),
        bells,
        candles: skiff.candles,
        streak: skiff.streak(),
    };
    entity(&skiff.mover, Pose::Skiff(pose))
}

fn hunter_entity(hunter: &Hunter) -> EntityView {
    let (kind, state) = (hunter.kind, hunter.state());
    let pose = HunterPose { kind, state, mood: hunter.mood(), player: hunter.player() };
    entity(&hunter.body.mover, Pose::Hunter(pose))
}

fn entity(mover: &GridMover, pose: Pose) -> EntityView {
    let facing = mover.heading.angle();
    EntityView { at: mover.position(), velocity: mover.velocity(), facing, pose }
}
