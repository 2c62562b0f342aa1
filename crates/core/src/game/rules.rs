//! The order of a tick, and the phases from setting off to winning or losing.

use std::sync::Arc;

use serde::Serialize;

use super::bell_wave::BellWaves;
use super::candle::Candles;
use super::collisions::{self, Culprit, NearMisses};
use super::flotsam::Flotsam;
use super::goals::{self, GoalState};
use super::night_rules::NightRules;
use super::pickups;
use super::sight::{self, TICKS_BETWEEN_GLANCES};
use super::spawn::{spawn_hunters, spawn_skiffs};
use super::works::Works;
use crate::chart::Chart;
use crate::command::Commands;
use crate::event::Event;
use crate::finish::FinishBonus;
use crate::geometry::{NEVER, TICKS_PER_SECOND};
use crate::goal::Goal;
use crate::hunters::Hunter;
use crate::lights::Visibility;
use crate::maze::{Cell, Tile};
use crate::movement::Routes;
use crate::setup::Setup;
use crate::skiff::Skiff;
use crate::snapshot::Phase;
use crate::tuning::Tuning;
use crate::world::World;

/// The whole state of a district in play. A clone plays on exactly like the original.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(super) chart: Arc<Chart>,
    /// Before the night and the difficulty have changed it.
    #[serde(skip)]
    usual_tuning: Arc<Tuning>,
    pub(super) world: World,
    pub(super) phase: Phase,
    pub(super) skiffs: Vec<Skiff>,
    pub(super) hunters: Vec<Hunter>,
    pub(super) bell_waves: BellWaves,
    pub(super) candles: Candles,
    pub(super) flotsam: Flotsam,
    pub(super) goal: GoalState,
    pub(super) works: Option<Box<Works>>,
    /// Left out of the checksum of any other district, which the long night has not changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) night: Option<Box<NightRules>>,
    /// Of the latest capsize.
    #[serde(skip)]
    pub(super) culprit: Option<Culprit>,
    /// Scratch space for hunters with senses of their own. `None` if there are no such hunters.
    #[serde(skip)]
    lit_hunters: Option<Vec<Cell>>,
    near_misses: NearMisses,
    pub(super) finish_bonus: Option<FinishBonus>,
}

impl Game {
    pub fn new(chart: Arc<Chart>, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let routes = Routes::new(chart.canals());
        Self::with_routes(chart, tuning, &setup, routes)
    }

    /// Starts the same district afresh, keeping the routes already worked out.
    pub fn restart(&mut self, setup: Setup) {
        let (chart, tuning) = (self.chart.clone(), self.usual_tuning.clone());
        let fresh = Self::with_routes(chart, tuning, &setup, Routes::default());
        self.replace_with(fresh);
    }

    /// Goes back to an earlier clone of this game, keeping the routes already worked out.
    pub(crate) fn restore(&mut self, earlier: &Self) {
        self.replace_with(earlier.clone());
    }

    fn replace_with(&mut self, other: Self) {
        let mut old = std::mem::replace(self, other).world;
        if !Arc::ptr_eq(&old.canals, &self.world.canals) {
            old.routes.forget();
        }
        self.world.routes = old.routes;
    }

    fn with_routes(chart: Arc<Chart>, tuning: Arc<Tuning>, setup: &Setup, routes: Routes) -> Self {
        let scaled = setup.tuning(&tuning);
        let par_ticks = chart.district().par_seconds.saturating_mul(TICKS_PER_SECOND);
        let mut world = World::new(chart.geography().clone(), par_ticks, scaled, setup, routes);
        let hunters = spawn_hunters(&chart, setup, &mut world);
        let skiffs = spawn_skiffs(&chart, setup, &world);
        let night = setup.night.map(|it| Box::new(NightRules::new(&it, &skiffs, &mut world)));
        let (works, goal) = (Works::new(&mut world), GoalState::new(&mut world));
        // How a district opens is in its first snapshot, and is no event.
        world.events.clear();
        Self {
            goal,
            works,
            lit_hunters: hunters
                .iter()
                .any(Hunter::has_own_senses)
                .then(|| Vec::with_capacity(hunters.len())),
            usual_tuning: tuning,
            phase: Phase::Waiting,
            skiffs,
            night,
            culprit: None,
            near_misses: NearMisses::new(hunters.len()),
            hunters,
            candles: Candles::default(),
            finish_bonus: None,
            bell_waves: BellWaves::default(),
            flotsam: Flotsam::Sunken { until: NEVER },
            world,
            chart,
        }
    }

    pub fn tick(&mut self, commands: Commands) {
        self.world.events.clear();
        self.world.now += 1;
        let steers = |skiff: &Skiff| commands[usize::from(skiff.player)].steers();
        match self.phase {
            Phase::UnderWay => self.play(&commands),
            Phase::Waiting if self.skiffs.iter().any(steers) => {
                self.set_off();
                self.play(&commands);
            }
            Phase::Capsizing { until, .. } if self.world.now >= until => self.take_next_boat(),
            Phase::Celebrating { until, .. } if self.world.now >= until => self.phase = Phase::Won,
            _ => {}
        }
    }

    /// For measuring. A replay does not record it.
    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.world.visibility = visibility;
    }

    /// Closes or opens a cell, as part of the latest tick.
    pub fn set_closed(&mut self, cell: Cell, is_closed: bool) {
        self.world.set_closed(cell, is_closed);
    }

    /// Puts out a lit lantern, as part of the latest tick.
    pub fn snuff(&mut self, cell: Cell) {
        self.world.snuff(cell);
    }

    fn set_off(&mut self) {
        self.release_hunters(0);
        self.flotsam = Flotsam::due_later(&mut self.world);
        self.phase = Phase::UnderWay;
        self.world.events.push(Event::SetOff);
    }

    /// Lets out, one after another, those that belong to the phases from `first_phase` to the present one.
    fn release_hunters(&mut self, first_phase: u8) {
        let (now, tuning, phases) =
            (self.world.now, &self.world.tuning, first_phase..=self.world.phases_done);
        let gap = tuning.release_gap.min(tuning.release_span / self.hunters.len().max(1) as u32);
        let due = self.hunters.iter_mut().filter(|it| phases.contains(&it.first_phase));
        for (place, hunter) in (0..).zip(due) {
            let wait = if hunter.waits_its_turn() { tuning.first_release + place * gap } else { 0 };
            hunter.release_at(now + wait);
        }
    }

    fn play(&mut self, commands: &Commands) {
        self.world.tally.ticks += 1;
        self.move_skiffs(commands);
        if let Some(works) = &mut self.works {
            works.update(&mut self.skiffs, &mut self.world);
        }
        let is_won = self.pursue_goal();
        self.move_hunters(commands);
        // A skiff that reaches the gate and a hunter on the same tick has won.
        if is_won {
            return self.celebrate();
        }
        let Self { world, skiffs, hunters, near_misses, bell_waves, candles, goal, night, .. } =
            self;
        let charms = night.as_mut().map_or(&mut [][..], |night| &mut night.charms);
        let capsize = collisions::resolve(skiffs, charms, hunters, near_misses, bell_waves, world)
            .or_else(|| Some((goal.caught(skiffs)?, Culprit::MothQueen)));
        if let Some((skiff, culprit)) = capsize {
            self.capsize(skiff, culprit);
        } else if let Some(night) = night {
            night.update(skiffs, hunters, bell_waves, candles, world);
        }
    }

    fn capsize(&mut self, skiff: usize, culprit: Culprit) {
        let (world, skiff) = (&mut self.world, &self.skiffs[skiff]);
        let (player, since) = (skiff.player, world.now);
        self.phase = Phase::Capsizing { player, since, until: since + world.tuning.capsize_time };
        self.culprit = Some(culprit);
        world.events.push(Event::Capsized { player, at: skiff.mover.position() });
        world.tally.capsizes += 1;
        world.tally.gate_capsizes += u32::from(world.is_gate_open());
    }

    fn move_skiffs(&mut self, commands: &Commands) {
        let world = &mut self.world;
        for skiff in &mut self.skiffs {
            let command = commands[usize::from(skiff.player)];
            skiff.row(command, world, pickups::enter_cell);
            if command.action {
                self.bell_waves.ring(skiff, world);
            }
            if command.candle {
                self.candles.set_adrift(skiff, world);
            }
        }
        world.tally.ticks_seen += u32::from(self.skiffs.iter().any(Skiff::is_seen));
    }

    /// Returns whether the district is won.
    fn pursue_goal(&mut self) -> bool {
        let Self { world, skiffs, hunters, goal, .. } = self;
        if world.is_gate_open() {
            return skiffs.iter().any(|skiff| world.canals.tile(skiff.mover.cell) == Tile::Gate);
        }
        // Nothing but a lantern changes the usual goal, and most ticks light none.
        if matches!(goal, GoalState::EveryLantern(_)) && world.lights.dark_count() > 0 {
            return false;
        }
        goal.rules_mut().update(skiffs, hunters, world);
        if matches!(world.geography.goal(), Goal::SetPiece(_)) && goals::advance_phase(world) {
            goal.rules_mut().after_phase(world);
            skiffs.iter_mut().for_each(|skiff| skiff.shade.refill(u32::MAX, &skiff.tuning));
            self.release_hunters(self.world.phases_done);
        }
        let (rules, world) = (self.goal.rules(), &self.world);
        let (is_done, has_gate_run) = (
            rules.is_done(world),
            !rules.ends_at_the_gate() && !world.geography.gates().is_empty(),
        );
        if is_done && has_gate_run {
            self.start_gate_run();
        }
        is_done && !has_gate_run
    }

    fn start_gate_run(&mut self) {
        let world = &mut self.world;
        world.gate_run_since = Some(world.tally.ticks);
        world.events.push(Event::GateOpened);
        self.skiffs.iter_mut().for_each(|skiff| skiff.shade.refill(u32::MAX, &skiff.tuning));
        let last_lit = world.events.iter().rev().find_map(|event| match event {
            Event::LanternLit { cell, .. } => Some(*cell),
            _ => None,
        });
        sight::wake_all(&mut self.hunters, last_lit.unwrap_or(self.skiffs[0].mover.cell), world);
    }

    fn move_hunters(&mut self, commands: &Commands) {
        let Self {
            world,
            skiffs,
            hunters,
            bell_waves,
            candles,
            flotsam,
            works,
            night,
            lit_hunters,
            ..
        } = self;
        flotsam.update(skiffs, world);
        bell_waves.spread(hunters, world);
        candles.burn(world);
        if world.now.is_multiple_of(TICKS_BETWEEN_GLANCES) {
            if works.is_none() && night.is_none() {
                sight::glance(hunters, skiffs, candles.cells(), world);
            } else {
                let decoys = (candles.cells())
                    .chain(works.iter().flat_map(|works| works.decoys()))
                    .chain(night.iter().flat_map(|night| night.decoys()));
                sight::glance(hunters, skiffs, decoys, world);
            }
            if let Some(lit_hunters) = lit_hunters {
                sight::use_own_senses(hunters, skiffs, lit_hunters, world);
                collisions::strike(hunters, world);
            }
        }
        for hunter in hunters.iter_mut() {
            hunter.update(commands, skiffs, world);
        }
    }

    fn celebrate(&mut self) {
        let (since, bonus) = (self.world.now, FinishBonus::of(&self.world));
        self.phase =
            Phase::Celebrating { since, until: since + self.world.tuning.celebration_time };
        self.finish_bonus = Some(bonus);
        self.world.events.push(Event::Won);
        self.world.earn(bonus.total());
        self.night.iter().for_each(|night| night.pay_reward(&self.skiffs, &mut self.world));
    }

    fn take_next_boat(&mut self) {
        let world = &mut self.world;
        world.purse.boats = world.purse.boats.map(|boats| boats.saturating_sub(1));
        if world.purse.boats == Some(0) {
            self.phase = Phase::Lost;
            return world.events.push(Event::Lost);
        }
        self.skiffs.iter_mut().for_each(|skiff| skiff.return_to_start(&world.canals));
        self.hunters.iter_mut().for_each(|hunter| hunter.send_home(world));
        world.set_levers(false);
        self.goal.rules_mut().after_capsize(world);
        (self.flotsam, self.candles) = (Flotsam::Sunken { until: NEVER }, Candles::default());
        self.phase = Phase::Waiting;
    }
}
