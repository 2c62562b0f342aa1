//! The state of a crossing, and the order of its tick.

use std::sync::Arc;

use serde::Serialize;

use super::drift;
use super::lagoon::LAGOON;
use super::launch::Launch;
use crate::command::Commands;
use crate::event::Event;
use crate::geometry::{CELL, Point, TICKS_PER_SECOND};
use crate::maze::CellSet;
use crate::party::Role;
use crate::rng::Rng;
use crate::setup::{Purse, Setup, Tally};
use crate::snapshot::{EntityView, Phase, Pose, Snapshot, Status};
use crate::tuning::Tuning;

const WHIRLPOOLS: usize = 2;
pub(super) const WHIRLPOOL_RADIUS: i32 = CELL * 5 / 2;
const LOGS: usize = 5;
const LOG_SPEED: i32 = 220;
const LANTERNS_AT_ONCE: u32 = 6;
const LANTERN_SPEED: i32 = 140;
const GATHERING_REACH: i32 = CELL;
const COUNTDOWN_SECONDS: u32 = 5;

/// What a finished crossing earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Bell,
    BellAndBoat,
}

/// The whole state of a crossing in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Crossing {
    #[serde(skip)]
    pub(super) tuning: Arc<Tuning>,
    pub(crate) now: u32,
    pub(crate) phase: Phase,
    pub(super) rng: Rng,
    pub(crate) purse: Purse,
    pub(crate) tally: Tally,
    pub(crate) events: Vec<Event>,
    pub(super) launches: Vec<Launch>,
    /// Whirlpools, logs and lanterns.
    pub(super) adrift: Vec<EntityView>,
}

impl Crossing {
    pub fn new(tuning: Arc<Tuning>, setup: Setup) -> Self {
        let players = setup.party.players(Role::Skiff);
        let count = players.clone().count() as i32;
        let spawn = |(number, player): (i32, u8)| {
            let at = LAGOON.scaled(1, 2) + Point::new(CELL, 0) * (2 * number + 1 - count);
            Launch::new(player, at, setup.tuning_for(player, &tuning))
        };
        let mut crossing = Self {
            now: 0,
            phase: Phase::Waiting,
            rng: Rng::new(setup.seed),
            purse: setup.purse,
            tally: Tally::default(),
            events: Vec::with_capacity(8),
            launches: (0..).zip(players).map(spawn).collect(),
            adrift: Vec::new(),
            tuning,
        };
        for _ in 0..WHIRLPOOLS {
            crossing.add(Pose::Whirlpool { radius: WHIRLPOOL_RADIUS }, 0);
        }
        for _ in 0..LOGS {
            let half_length = CELL * crossing.rng.between(3, 5) / 4;
            crossing.add(Pose::Log { half_length }, LOG_SPEED);
        }
        for _ in 0..LANTERNS_AT_ONCE.min(crossing.tuning.crossing_lanterns) {
            crossing.add(Pose::DriftingLantern, LANTERN_SPEED);
        }
        crossing
    }

    pub fn tick(&mut self, commands: Commands) {
        self.events.clear();
        self.now += 1;
        if self.phase == Phase::Waiting && commands.iter().any(|command| command.steers()) {
            self.phase = Phase::UnderWay;
            self.events.push(Event::SetOff);
        }
        match self.phase {
            Phase::UnderWay => self.play(commands),
            Phase::Celebrating { until, .. } if self.now >= until => self.phase = Phase::Won,
            _ => {}
        }
    }

    pub fn prize(&self) -> Option<Prize> {
        match self.tally.lanterns {
            all if all >= self.tuning.crossing_lanterns => Some(Prize::BellAndBoat),
            enough if enough >= self.tuning.crossing_bell => Some(Prize::Bell),
            _ => None,
        }
    }

    /// Entities come in this order: launches, whirlpools, logs, lanterns.
    pub fn show(&self, snapshot: &mut Snapshot) {
        (snapshot.tick, snapshot.world) = (self.now, LAGOON);
        snapshot.spent.clone_from(&CellSet::default());
        snapshot.closed.clone_from(&CellSet::default());
        snapshot.status = Status {
            phase: self.phase,
            clock: self.tally.ticks,
            time_limit: Some(self.tuning.crossing_time),
            score: self.purse.score,
            boats: self.purse.boats,
            lanterns_left: self.tuning.crossing_lanterns - self.tally.lanterns,
            lanterns_total: self.tuning.crossing_lanterns,
            gate_bonus: None,
        };
        snapshot.set_entities(self.entities());
    }

    pub fn entities(&self) -> impl Iterator<Item = EntityView> + Clone {
        self.launches.iter().map(Launch::entity).chain(self.adrift.iter().copied())
    }

    fn add(&mut self, pose: Pose, top_speed: i32) {
        let entity = self.new_entity(pose, top_speed);
        self.adrift.push(entity);
    }

    fn new_entity(&mut self, pose: Pose, top_speed: i32) -> EntityView {
        let whirlpools = self.adrift.iter().take(WHIRLPOOLS).map(|whirlpool| whirlpool.at);
        let avoid = self.launches.iter().map(|launch| launch.at).chain(whirlpools);
        drift::set_adrift(pose, top_speed, avoid, &mut self.rng)
    }

    fn play(&mut self, commands: Commands) {
        for entity in &mut self.adrift {
            entity.at = (entity.at + entity.velocity).wrapped(LAGOON);
        }
        for number in 0..self.launches.len() {
            let launch = &mut self.launches[number];
            launch.steam(commands[usize::from(launch.player)]);
            (0..self.adrift.len()).for_each(|place| self.meet(number, place));
        }
        self.tally.ticks += 1;

        let ticks_left = self.tuning.crossing_time - self.tally.ticks;
        if ticks_left == 0 || self.prize() == Some(Prize::BellAndBoat) {
            self.finish();
        } else if ticks_left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND
            && ticks_left.is_multiple_of(TICKS_PER_SECOND)
        {
            self.events
                .push(Event::Countdown { seconds_left: (ticks_left / TICKS_PER_SECOND) as u8 });
        }
    }

    fn meet(&mut self, number: usize, place: usize) {
        let (launch, thing) = (&mut self.launches[number], self.adrift[place]);
        match thing.pose {
            Pose::Log { half_length } => {
                self.events.extend(drift::fend_off(launch, &thing, half_length))
            }
            Pose::Whirlpool { radius } => {
                self.events.extend(drift::swirl(launch, thing.at, radius))
            }
            Pose::DriftingLantern
                if launch.at.way_to(thing.at, LAGOON).is_shorter_than(GATHERING_REACH) =>
            {
                self.gather(place);
            }
            _ => {}
        }
    }

    pub(super) fn gather(&mut self, place: usize) {
        self.tally.lanterns += 1;
        let (at, points) = (self.adrift[place].at, self.tuning.crossing_points);
        self.events.push(Event::LanternGathered { at, count: self.tally.lanterns as u8, points });
        self.purse.earn(points, &self.tuning, &mut self.events);
        let more_to_come = self.tally.lanterns + LANTERNS_AT_ONCE <= self.tuning.crossing_lanterns;
        self.adrift[place] = if more_to_come {
            self.new_entity(Pose::DriftingLantern, LANTERN_SPEED)
        } else {
            EntityView::default()
        };
    }

    fn finish(&mut self) {
        if self.prize().is_some() {
            for launch in &self.launches {
                self.purse.add_bell(launch.player, &launch.tuning);
            }
        }
        if self.prize() == Some(Prize::BellAndBoat) {
            self.purse.add_boat(&self.tuning, &mut self.events);
        }
        self.phase =
            Phase::Celebrating { since: self.now, until: self.now + self.tuning.celebration_time };
        self.events.push(Event::Won);
    }
}
