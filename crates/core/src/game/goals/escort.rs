//! The oil barge makes for the gate. It moves only onto water that is lit, and only with a skiff near.

use serde::Serialize;

use super::objective::Objective;
use crate::event::Event;
use crate::geometry::CELL;
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::{Direction, Tile, barge_route};
use crate::movement::{GridMover, Mark};
use crate::skiff::Skiff;
use crate::snapshot::{BargeState, EntityView, GoalStatus, Pose, Snapshot};
use crate::world::World;
use std::sync::Arc;

/// With nothing to light, a bot keeps about the cell this far ahead of the barge.
const STATION: usize = 2;

/// The barge. Nothing collides with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Escort {
    #[serde(skip)]
    route: Arc<[Cell]>,
    /// The place on the route of the last centre that it passed.
    passed: usize,
    mover: GridMover,
    state: BargeState,
}

impl Escort {
    pub fn new(world: &mut World) -> Self {
        let start =
            world.geography.find(Tile::Barge).next().expect("the barge is what sets the goal");
        let route =
            barge_route(world.geography.maze(), start).unwrap_or_else(|| vec![start]).into();
        let mut escort = Self {
            route,
            passed: 0,
            mover: GridMover::at_rest(start, Direction::Right),
            state: BargeState::WaitingForLight,
        };
        escort.mover.heading = escort.next(world).map_or(Direction::Right, |next| next.1);
        escort
    }

    fn next(&self, world: &World) -> Option<(Cell, Direction)> {
        let (here, &next) = (self.mover.cell, self.route.get(self.passed + 1)?);
        world
            .geography
            .exits(here)
            .iter()
            .find(|&way| world.geography.neighbour(here, way) == next)
            .map(|way| (next, way))
    }

    fn steer(&mut self, skiffs: &[Skiff], world: &mut World) {
        let Some((next, way)) = self.next(world) else { return self.mover.stop_at_centre() };
        let reach = world.tuning.barge_reach * CELL as u32;
        let state = if world.canals.closed().contains(next) {
            BargeState::WaitingForLock
        } else if world.canals.tile(next).is_lantern() && !world.is_lit_at(next, world.now) {
            BargeState::WaitingForLight
        } else if skiffs
            .iter()
            .any(|skiff| skiff.mover.is_within(reach, &self.mover, &world.canals))
        {
            BargeState::UnderWay
        } else {
            BargeState::WaitingForSkiff
        };
        match (std::mem::replace(&mut self.state, state), state) {
            (BargeState::UnderWay, BargeState::UnderWay) => {}
            (BargeState::UnderWay, _) => world.events.push(Event::BargeStalled),
            (_, BargeState::UnderWay) => world.events.push(Event::BargeSetOff),
            _ => {}
        }
        if state == BargeState::UnderWay {
            self.mover.set_off(way, world.tuning.barge_speed, &world.canals, &world.tuning);
        } else {
            self.mover.stop_at_centre();
        }
    }
}

impl Objective for Escort {
    fn update(&mut self, skiffs: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        if !self.mover.is_moving() {
            self.steer(skiffs, world);
        } else if self.mover.advance(&world.canals, &world.tuning) == Some(Mark::Centre) {
            self.passed += 1;
            self.steer(skiffs, world);
        }
    }

    fn is_done(&self, _: &World) -> bool {
        self.passed + 1 == self.route.len()
    }

    fn ends_at_the_gate(&self) -> bool {
        true
    }

    fn status(&self, _: &World) -> Option<GoalStatus> {
        Some(GoalStatus { done: self.passed as u32, total: self.route.len() as u32 - 1, phase: 0 })
    }

    fn show(&self, _: &[Skiff], _: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities([EntityView::of(&self.mover, Pose::Barge(self.state))]);
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        let ahead = &self.route[self.passed..];
        let is_in_the_way =
            |&&it: &&Cell| world.is_dark_lantern(it) || world.canals.closed().contains(it);
        // To light any further ahead, it would have to leave the barge standing.
        match ahead.iter().skip(1).take(world.tuning.barge_reach as usize).find(is_in_the_way) {
            Some(&obstacle) => cell == obstacle,
            None => {
                let station = ahead[STATION.min(ahead.len() - 1)];
                cell.x.abs_diff(station.x).max(cell.y.abs_diff(station.y)) <= 2
            }
        }
    }
}
