//! What a game lets others see: screens, bots and recorders.

use std::sync::Arc;

use super::collisions::Culprit;
use super::goals::LampAdvice;
use super::rules::Game;
use crate::chart::Chart;
use crate::event::Event;
use crate::finish::{FinishBonus, gate_bonus};
use crate::geometry::Point;
use crate::goal::Goal;
use crate::hunters::Hunter;
use crate::maze::{Cell, Direction, Tile};
use crate::movement::Canals;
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

    /// What capsized a skiff last, if anything has.
    pub fn culprit(&self) -> Option<Culprit> {
        self.culprit
    }

    /// Whether the first skiff, unshaded, would be seen in this cell, this many ticks from now.
    pub fn is_lit_in(&self, cell: Cell, ticks: u32) -> bool {
        let world = &self.world;
        let is_lit = world.is_lit_at(cell, world.now + ticks);
        if world.sky.is_none() {
            return is_lit;
        }
        world.exposure(cell.centre(), cell, is_lit || self.skiffs[0].has_flame, ticks).shows()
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

    /// Whether the first skiff has business here: what the goal needs next, such as a dark lantern, or
    /// else the gate.
    pub fn is_goal(&self, cell: Cell) -> bool {
        let world = &self.world;
        match world.canals.tile(cell) {
            tile if world.is_gate_open() => tile == Tile::Gate,
            Tile::Fuse if self.chart().goal() == Goal::LightEveryLantern => {
                self.works.iter().any(|works| works.ready_fuses(world).any(|fuse| fuse == cell))
            }
            _ => self.goal.rules().is_target(cell, &self.skiffs[0], world),
        }
    }

    /// Whether reaching any cell that [`Self::is_goal`] would win the district.
    pub(crate) fn is_one_goal_from_winning(&self) -> bool {
        let (world, chart) = (&self.world, self.chart());
        let is_last_lantern =
            chart.goal() == Goal::LightEveryLantern && world.lights.dark_count() == 1;
        world.is_gate_open() || (is_last_lantern && chart.gates().is_empty())
    }

    /// For the first skiff.
    pub(crate) fn lamp_advice(&self) -> LampAdvice {
        if self.world.is_gate_open() {
            LampAdvice::AsYouLike
        } else {
            self.goal.rules().lamp_advice(&self.skiffs[0], &self.world)
        }
    }

    /// What is not a hunter and yet capsizes a skiff: where it is, and its speed.
    pub(crate) fn threat(&self) -> Option<(Point, i32)> {
        self.goal.rules().threat()
    }

    pub(crate) fn are_levers_thrown(&self) -> bool {
        self.world.are_levers_thrown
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

    /// Entities come in this order: skiffs, hunters, flotsam, each skiff's ring, each one's candle, the goal's, the night's, the works'.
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
            lanterns_total: world.geography.lantern_count(),
            gate_bonus: gate_bonus(world),
        };
        let entities = (self.skiffs.iter().map(|skiff| skiff_entity(skiff, &world.purse)))
            .chain(self.hunters.iter().map(hunter_entity))
            .chain([self.flotsam.entity(world)])
            .chain(self.skiffs.iter().map(|skiff| self.bell_waves.entity(skiff.player, world.now)))
            .chain(self.skiffs.iter().map(|skiff| self.candles.entity(skiff.player)));
        snapshot.set_entities(entities);
        snapshot.goal = self.goal.rules().status(world);
        self.goal.rules().show(&self.skiffs, world, snapshot);
        self.night.iter().for_each(|night| night.show(world, snapshot));
        self.works.iter().for_each(|works| works.show(world, snapshot));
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
    EntityView::of(&skiff.mover, Pose::Skiff(pose))
}

fn hunter_entity(hunter: &Hunter) -> EntityView {
    let (kind, state) = (hunter.kind, hunter.state());
    let pose = HunterPose { kind, state, mood: hunter.mood(), player: hunter.player() };
    EntityView::of(&hunter.body.mover, Pose::Hunter(pose))
}
