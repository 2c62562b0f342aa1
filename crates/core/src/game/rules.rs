//! The order of a tick, and the phases from setting off to winning or losing.

use std::sync::Arc;

use serde::Serialize;

use super::bell_wave::BellWaves;
use super::flotsam::Flotsam;
use super::pickups;
use super::spawn::{spawn_hunters, spawn_skiffs};
use crate::chart::Chart;
use crate::command::Commands;
use crate::event::Event;
use crate::geometry::NEVER;
use crate::hunters::{Hunter, HunterState};
use crate::maze::Cell;
use crate::movement::Routes;
use crate::setup::Setup;
use crate::skiff::Skiff;
use crate::snapshot::Phase;
use crate::tuning::Tuning;
use crate::world::World;

/// Hunters glance round for a seen skiff this often, which is more than twice a cell.
pub(super) const TICKS_BETWEEN_GLANCES: u32 = 4;

/// The whole state of a district in play. A clone plays on exactly like the original.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(super) chart: Arc<Chart>,
    pub(super) world: World,
    pub(super) phase: Phase,
    pub(super) skiffs: Vec<Skiff>,
    pub(super) hunters: Vec<Hunter>,
    pub(super) bell_waves: BellWaves,
    pub(super) flotsam: Flotsam,
}

impl Game {
    pub fn new(chart: Arc<Chart>, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let routes = Routes::new(chart.canals());
        Self::with_routes(chart, tuning, &setup, routes)
    }

    /// Starts the same district afresh, keeping the routes already worked out.
    pub fn restart(&mut self, setup: Setup) {
        let (chart, tuning) = (self.chart.clone(), self.world.tuning.clone());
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
        let canals = chart.canals().clone();
        let mut world = World::new(canals, chart.lantern_count(), tuning, setup, routes);
        Self {
            phase: Phase::Waiting,
            skiffs: spawn_skiffs(&chart, setup, &world),
            hunters: spawn_hunters(&chart, setup.party, &mut world),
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

    /// Closes or opens a cell, as part of the latest tick.
    pub fn set_closed(&mut self, cell: Cell, is_closed: bool) {
        self.world.set_closed(cell, is_closed);
    }

    /// Puts out a lit lantern, as part of the latest tick.
    pub fn snuff(&mut self, cell: Cell) {
        self.world.snuff(cell);
    }

    fn set_off(&mut self) {
        let (now, tuning) = (self.world.now, &self.world.tuning);
        let gap = tuning.release_gap.min(tuning.release_span / self.hunters.len().max(1) as u32);
        for (place, hunter) in (0..).zip(&mut self.hunters) {
            hunter.release_at(now + tuning.first_release + place * gap);
        }
        self.flotsam = Flotsam::due_later(&mut self.world);
        self.phase = Phase::UnderWay;
        self.world.events.push(Event::SetOff);
    }

    fn play(&mut self, commands: &Commands) {
        let Self { chart, world, skiffs, hunters, bell_waves, flotsam, .. } = self;
        for skiff in skiffs.iter_mut() {
            let command = commands[usize::from(skiff.player)];
            skiff.row(command, world, |skiff, world| pickups::enter_cell(skiff, chart, world));
            if command.action {
                bell_waves.ring(skiff, world);
            }
        }
        world.tally.ticks += 1;
        world.tally.ticks_seen += u32::from(skiffs.iter().any(Skiff::is_seen));
        flotsam.update(skiffs, world);
        bell_waves.spread(hunters, world);
        if world.now.is_multiple_of(TICKS_BETWEEN_GLANCES) {
            for skiff in skiffs.iter().filter(|skiff| skiff.is_seen()) {
                hunters.iter_mut().for_each(|hunter| hunter.notice(skiff.mover.cell, world));
            }
        }
        for hunter in hunters {
            hunter.update(commands, skiffs, world);
        }
        // A skiff that reaches the gate and a hunter on the same tick has won.
        if chart.goal().is_met(skiffs, world) {
            self.celebrate();
        } else {
            self.resolve_collisions();
        }
    }

    fn celebrate(&mut self) {
        let since = self.world.now;
        self.phase =
            Phase::Celebrating { since, until: since + self.world.tuning.celebration_time };
        self.world.events.push(Event::Won);
    }

    fn resolve_collisions(&mut self) {
        let world = &mut self.world;
        for skiff in &self.skiffs {
            for hunter in &mut self.hunters {
                if !skiff.mover.touches(&hunter.body.mover, &world.canals, &skiff.tuning) {
                    continue;
                }
                if let HunterState::Dazed { .. } = hunter.state() {
                    self.bell_waves.shoo(hunter, world);
                } else if hunter.state().is_dangerous() {
                    let (player, since) = (skiff.player, world.now);
                    let until = since + world.tuning.capsize_time;
                    self.phase = Phase::Capsizing { player, since, until };
                    world.events.push(Event::Capsized { player, at: skiff.mover.position() });
                    world.tally.capsizes += 1;
                    return;
                }
            }
        }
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
        self.flotsam = Flotsam::Sunken { until: NEVER };
        self.phase = Phase::Waiting;
    }
}
