//! The state of a crossing, and the order of its tick.

use std::sync::Arc;

use serde::Serialize;

use super::drift;
use super::kind::{CrossingKind, LAMP_TO_ROCK};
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

const ROCK_RADIUS: i32 = CELL * 9 / 10;
/// So that one sweep of the beam costs one lantern.
const DAZZLED_TICKS: u32 = 2 * TICKS_PER_SECOND;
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
    pub(super) kind: CrossingKind,
    pub(crate) now: u32,
    pub(crate) phase: Phase,
    pub(super) rng: Rng,
    pub(crate) purse: Purse,
    pub(crate) tally: Tally,
    pub(crate) events: Vec<Event>,
    pub(super) launches: Vec<Launch>,
    /// The hazards, and then the lanterns.
    pub(super) adrift: Vec<EntityView>,
    pub(super) most_gathered: u32,
}

impl Crossing {
    pub fn new(kind: CrossingKind, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let players = setup.party.players(Role::Skiff);
        let count = players.clone().count() as i32;
        let spawn = |(number, player): (i32, u8)| {
            let at = LAGOON.scaled(1, 2) + Point::new(CELL, 0) * (2 * number + 1 - count);
            Launch::new(player, at, tuning.clone())
        };
        let mut crossing = Self {
            kind,
            most_gathered: 0,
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
        let starts: Vec<Point> = crossing.launches.iter().map(|launch| launch.at).collect();
        crossing.adrift = kind.hazards(&starts, &mut crossing.rng);
        (0..kind.lanterns_at_once().min(crossing.tuning.crossing_lanterns))
            .for_each(|_| crossing.add_lantern());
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

    /// Entities come in this order: launches, hazards, lanterns.
    pub fn show(&self, snapshot: &mut Snapshot) {
        (snapshot.tick, snapshot.world) = (self.now, LAGOON);
        snapshot.spent.clone_from(&CellSet::default());
        snapshot.closed.clone_from(&CellSet::default());
        snapshot.goal = None;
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

    /// Puts it in the place of one that has been gathered, if there is one.
    fn add_lantern(&mut self) {
        let launches = self.launches.iter().map(|launch| launch.at);
        let lantern = self.kind.lantern(launches, &self.adrift, &mut self.rng);
        match self.adrift.iter_mut().find(|it| it.pose == Pose::Absent) {
            Some(empty) => *empty = lantern,
            None => self.adrift.push(lantern),
        }
    }

    /// Keeps as many lanterns on the water as there should be.
    fn replenish(&mut self) {
        let afloat =
            self.adrift.iter().filter(|it| it.pose == Pose::DriftingLantern).count() as u32;
        if afloat
            < self.kind.lanterns_at_once().min(self.tuning.crossing_lanterns - self.tally.lanterns)
        {
            self.add_lantern();
        }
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
            Pose::Log { half_length }
                if drift::fend_off(launch, &thing, half_length, Pose::LOG_RADIUS) =>
            {
                self.events.push(Event::LogStruck { at: launch.at })
            }
            Pose::Hulk { half_length }
                if drift::fend_off(launch, &thing, half_length, Pose::HULK_RADIUS) =>
            {
                self.events.push(Event::Knocked { at: launch.at })
            }
            Pose::Floe { radius } if drift::fend_off(launch, &thing, 0, radius) => {
                self.events.push(Event::Knocked { at: launch.at })
            }
            Pose::Tailrace { .. } if drift::is_in_race(launch.at, &thing) => {
                launch.velocity =
                    launch.velocity + thing.facing.vector(launch.tuning.tailrace_push as i32);
            }
            Pose::Beam(_) if drift::fend_off(launch, &rock_under(thing), 0, ROCK_RADIUS) => {
                self.events.push(Event::Knocked { at: launch.at })
            }
            Pose::Beam(beam)
                if self.now >= launch.dazzled_until
                    && beam.covers(
                        launch.at - thing.at,
                        beam.angle(thing.facing, self.tally.ticks),
                    ) =>
            {
                launch.dazzled_until = self.now + DAZZLED_TICKS;
                launch.reeling = launch.tuning.launch_reeling;
                self.tally.lanterns = self.tally.lanterns.saturating_sub(1);
                self.events.push(Event::BeamCaught);
                self.replenish();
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
        // One that makes up for a dropped lantern pays nothing more.
        let is_new = self.tally.lanterns > self.most_gathered;
        self.most_gathered = self.most_gathered.max(self.tally.lanterns);
        let (at, points) = (self.adrift[place].at, self.tuning.crossing_points * u32::from(is_new));
        self.events.push(Event::LanternGathered { at, count: self.tally.lanterns as u8, points });
        self.purse.earn(points, &self.tuning, &mut self.events);
        self.adrift[place] = EntityView::default();
        self.replenish();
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

fn rock_under(lamp: EntityView) -> EntityView {
    EntityView { at: lamp.at + LAMP_TO_ROCK, ..lamp }
}
