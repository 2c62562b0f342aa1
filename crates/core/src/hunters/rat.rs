//! A water rat sees over roofs and runs across the quay, but never past lit windows.

use serde::Serialize;

use super::behaviour::{Behaviour, Course};
use super::body::Body;
use super::mood::Quarry;
use super::state::HunterState;
use crate::event::Event;
use crate::geometry::CELL;
use crate::maze::{Cell, Direction, Tile};
use crate::movement::{Canals, GridMover};
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// It crosses no more quay than this, in cells.
const LONGEST_RUN: u32 = 6;
/// Steps that a run must save, to be worth stopping for.
const LEAST_SAVING: u32 = 4;
/// In percent, in each cell. A rat that crosses while it is drowsy shows what it can do.
const IDLE_CHANCE: u32 = 12;

/// A rat's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Rat {
    #[default]
    Swimming,
    Crouching {
        since: u32,
        until: u32,
    },
    Running,
}

impl Behaviour for Rat {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.rat_speed
    }

    fn has_own_senses(&self) -> bool {
        true
    }

    fn notice(
        &self,
        body: &Body,
        skiffs: &[Skiff],
        _: &[Cell],
        world: &mut World,
    ) -> Option<Quarry> {
        // Two thirds, since a straight line reaches so much more than a way by water does.
        let range = world.tuning.alert_range as i32 * CELL * 2 / 3;
        let is_in_sight = |skiff: &&Skiff| {
            skiff.is_seen()
                && (skiff.mover.position() - body.mover.position()).is_shorter_than(range)
        };
        skiffs.iter().find(is_in_sight).map(|skiff| Quarry::skiff(skiff.mover.cell))
    }

    fn state(&self) -> HunterState {
        match *self {
            Self::Swimming => HunterState::Prowling,
            Self::Crouching { since, until } => HunterState::Coiling { since, until },
            Self::Running => HunterState::Scurrying,
        }
    }

    fn update(&mut self, body: &mut Body, _: &[Skiff], world: &mut World) {
        if matches!(*self, Self::Crouching { until, .. } if world.now >= until) {
            *self = Self::Running;
            body.mover.set_effort(
                world.tuning.paced(world.tuning.rat_run),
                &world.canals,
                &world.tuning,
            );
            world.events.push(Event::RatRan);
        }
    }

    fn steer(&mut self, body: &mut Body, _: &[Skiff], world: &mut World) -> bool {
        if *self == Self::Running {
            if world.canals.tile(body.mover.cell).is_navigable() {
                *self = Self::Swimming;
                body.mover.stop_at_centre();
                body.face_target(world);
                body.cruise(world);
            }
            return true;
        }
        let Some(way) = short_cut(body, world) else { return false };
        *self = Self::Crouching { since: world.now, until: world.now + world.tuning.rat_crouch };
        body.mover = GridMover::at_rest(body.mover.cell, way);
        true
    }

    fn course(&self, _: &GridMover, _: &[Skiff], _: &World) -> Course {
        if *self == Self::Swimming { Course::Usual } else { Course::Ends }
    }

    /// A bell's sound keeps to the water.
    fn hear_bell(&mut self, _: &World) -> bool {
        *self == Self::Running
    }

    fn interrupt(&mut self) {
        *self = Self::Swimming;
    }
}

/// The cells in a straight line from this one, as far as a rat could run.
fn line(from: Cell, way: Direction, canals: &Canals) -> impl Iterator<Item = (u32, Cell)> {
    let (extent, step) = (canals.extent(), way.step());
    (1..=LONGEST_RUN + 1).map_while(move |steps| {
        Some((steps, extent.offset(from, step.x * steps as i32, step.y * steps as i32)?))
    })
}

/// Where a run over plain quay comes back to the water, and in how many steps.
pub fn landing(from: Cell, way: Direction, canals: &Canals) -> Option<(u32, Cell)> {
    line(from, way, canals)
        .find(|&(_, cell)| canals.tile(cell) != Tile::Quay)
        .filter(|&(_, cell)| canals.tile(cell).is_navigable())
}

fn short_cut(body: &Body, world: &mut World) -> Option<Direction> {
    let from = body.mover.cell;
    let World { geography, canals, lights, routes, rng, .. } = world;
    let is_awake = |cell| {
        geography
            .blocks()
            .at(cell)
            .is_some_and(|block| geography.blocks().is_awake(block, &lights.spent))
    };
    let mut runs = Direction::ALL.into_iter().filter_map(|way| {
        let (steps, cell) = landing(from, way, canals)?;
        let is_open =
            steps > 1 && !canals.closed().contains(cell) && !is_awake(canals.neighbour(from, way));
        is_open.then_some((way, steps, cell))
    });
    let Some(target) = body.attention.target() else {
        return runs.find(|_| rng.chance(IDLE_CHANCE)).map(|run| run.0);
    };
    let by_water = routes.distance(target, from, canals);
    let (overland, way) = runs
        .map(|(way, steps, cell)| (steps + routes.distance(target, cell, canals), way))
        .min()?;
    (overland + LEAST_SAVING <= by_water).then_some(way)
}
