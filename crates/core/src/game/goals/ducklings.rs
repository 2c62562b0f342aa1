//! Lead every duckling to the gate. They follow an uncovered lamp in a line, and can be seen too.

use serde::Serialize;

use super::objective::{LampAdvice, Objective};
use crate::event::Event;
use crate::geometry::{CELL, Point};
use crate::hunters::Hunter;
use crate::limits::MAX_WORKS;
use crate::maze::Cell;
use crate::maze::{Direction, Tile};
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, GoalStatus, Pose, Snapshot};
use crate::world::World;
use std::collections::VecDeque;

/// Ticks of rowing between one duckling and the next.
const SPACING: usize = 10;
const JOINING_REACH: i32 = CELL * 3 / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum DucklingState {
    Waiting,
    /// `behind` is in ticks along its skiff's trail. It grows until the duckling is in its place.
    Following {
        behind: usize,
    },
    Home,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Duckling {
    nest: Cell,
    at: Point,
    velocity: Point,
    heading: Direction,
    state: DucklingState,
}

/// What one skiff leaves behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Line {
    /// Where it was on each tick on which it moved, newest first.
    trail: VecDeque<(Point, Direction)>,
    /// The ducklings that follow it, nearest first.
    followers: Vec<usize>,
    ticks_shaded: u32,
}

/// The brood, and each skiff's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ducklings {
    brood: Vec<Duckling>,
    lines: Vec<Line>,
}

impl Ducklings {
    pub fn new(world: &mut World) -> Self {
        let hatch = |nest: Cell| Duckling {
            nest,
            at: nest.centre(),
            velocity: Point::ZERO,
            heading: Direction::Right,
            state: DucklingState::Waiting,
        };
        Self {
            brood: world.geography.find(Tile::Duckling).take(MAX_WORKS).map(hatch).collect(),
            lines: Vec::new(),
        }
    }

    fn follow(&mut self, number: usize, skiff: &Skiff, world: &World) {
        let (line, size) = (&mut self.lines[number], world.canals.extent().in_units());
        let here = skiff.mover.position().wrapped(size);
        let has_moved = line.trail.front().is_none_or(|newest| newest.0 != here);
        if has_moved {
            line.trail.truncate(SPACING * world.tuning.duckling_line as usize);
            line.trail.push_front((here, skiff.mover.heading));
        }
        for (place, &follower) in (1..).zip(&line.followers) {
            let duckling = &mut self.brood[follower];
            let DucklingState::Following { behind } = &mut duckling.state else { continue };
            *behind =
                (*behind + usize::from(has_moved)).min(place * SPACING).min(line.trail.len() - 1);
            let (at, heading) = line.trail[*behind];
            (duckling.velocity, duckling.at, duckling.heading) =
                (duckling.at.way_to(at, size), at, heading);
        }
    }

    fn gather(&mut self, number: usize, skiff: &Skiff, world: &mut World) {
        let (line, size) = (&mut self.lines[number], world.canals.extent().in_units());
        for (index, duckling) in self.brood.iter_mut().enumerate() {
            let has_room = line.followers.len() < world.tuning.duckling_line as usize;
            let is_near = duckling
                .at
                .way_to(skiff.mover.position().wrapped(size), size)
                .is_shorter_than(JOINING_REACH);
            if duckling.state == DucklingState::Waiting
                && has_room
                && is_near
                && !skiff.shade.is_down
            {
                duckling.state = DucklingState::Following { behind: 0 };
                line.followers.push(index);
                world.events.push(Event::DucklingJoined { at: duckling.at });
            }
        }
    }

    /// Takes the ducklings from this place onwards out of a line.
    fn release(&mut self, number: usize, from: usize, mut then: impl FnMut(&mut Duckling)) {
        for follower in self.lines[number].followers.drain(from..) {
            let duckling = &mut self.brood[follower];
            (duckling.state, duckling.velocity) = (DucklingState::Waiting, Point::ZERO);
            then(duckling);
        }
    }

    fn followers(&self, number: usize) -> impl Iterator<Item = &Duckling> {
        self.lines[number].followers.iter().map(|&index| &self.brood[index])
    }

    fn count(&self, state: DucklingState) -> usize {
        self.brood.iter().filter(|it| it.state == state).count()
    }

    /// For a bot, which rows the first skiff.
    fn first_line(&self) -> usize {
        self.lines.first().map_or(0, |line| line.followers.len())
    }
}

impl Objective for Ducklings {
    fn update(&mut self, skiffs: &mut [Skiff], hunters: &mut [Hunter], world: &mut World) {
        self.lines.resize_with(skiffs.len(), Line::default);
        for (number, skiff) in skiffs.iter_mut().enumerate() {
            self.follow(number, skiff, world);
            self.gather(number, skiff, world);
            let line = &mut self.lines[number];
            line.ticks_shaded = if skiff.shade.is_down { line.ticks_shaded + 1 } else { 0 };
            let has_lost_the_lamp = line.ticks_shaded > world.tuning.duckling_patience;
            let touch = world.tuning.touch_distance as i32;
            let is_startled = |duckling: &Duckling| {
                hunters.iter().any(|it| {
                    (it.body.mover.position() - duckling.at).is_shorter_than(touch)
                        && it.state().is_dangerous()
                })
            };
            let first_startled = self.followers(number).position(is_startled);
            if world.canals.tile(skiff.mover.cell) == Tile::Gate {
                self.release(number, 0, |duckling| {
                    duckling.state = DucklingState::Home;
                    world.events.push(Event::DucklingHome {
                        at: duckling.at,
                        points: world.tuning.mark_points,
                    });
                    world.earn(world.tuning.mark_points);
                });
            } else if let Some(from) = first_startled.or(has_lost_the_lamp.then_some(0)) {
                self.release(number, from, |duckling| {
                    world.events.push(Event::DucklingLost { at: duckling.at });
                    duckling.at = if first_startled.is_some() {
                        duckling.nest
                    } else {
                        Cell::at(duckling.at)
                    }
                    .centre();
                });
            }
            let shows = |it: &Duckling| {
                let cell = Cell::at(it.at);
                world.exposure(it.at, cell, world.is_lit_at(cell, world.now), 0).shows()
            };
            skiff.is_given_away = self.followers(number).any(shows);
        }
    }

    fn is_done(&self, _: &World) -> bool {
        self.count(DucklingState::Home) == self.brood.len()
    }

    fn ends_at_the_gate(&self) -> bool {
        true
    }

    fn after_capsize(&mut self, _: &mut World) {
        for number in 0..self.lines.len() {
            self.release(number, 0, |duckling| duckling.at = Cell::at(duckling.at).centre());
        }
        self.lines.clear();
    }

    fn status(&self, _: &World) -> Option<GoalStatus> {
        Some(GoalStatus {
            done: self.count(DucklingState::Home) as u32,
            total: self.brood.len() as u32,
            phase: 0,
        })
    }

    fn show(&self, _: &[Skiff], _: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities(self.brood.iter().map(
            |&Duckling { at, velocity, heading, state, .. }| match state {
                DucklingState::Home => EntityView::default(),
                _ => EntityView {
                    at,
                    // One that closes a gap in the line goes further in a tick than anything swims.
                    velocity: if velocity.is_shorter_than(CELL / 2) {
                        velocity
                    } else {
                        Point::ZERO
                    },
                    facing: heading.angle(),
                    pose: Pose::Duckling { is_following: state != DucklingState::Waiting },
                },
            },
        ));
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        let mut waiting =
            self.brood.iter().filter(|it| it.state == DucklingState::Waiting).peekable();
        if waiting.peek().is_none() || self.first_line() == world.tuning.duckling_line as usize {
            return world.canals.tile(cell) == Tile::Gate;
        }
        waiting.any(|it| Cell::at(it.at) == cell)
    }

    fn lamp_advice(&self, skiff: &Skiff, world: &World) -> LampAdvice {
        let is_wanted = self.first_line() > 0 || self.is_target(skiff.mover.cell, skiff, world);
        if is_wanted { LampAdvice::Uncover } else { LampAdvice::AsYouLike }
    }
}
