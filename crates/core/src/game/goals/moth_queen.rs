//! The Moth Queen flies over the roofs to any uncovered lamp, and snuffs what she passes. Lead her into the nets.

use serde::Serialize;

use super::objective::{LampAdvice, Objective};
use super::phases;
use crate::event::Event;
use crate::geometry::{CELL, Point};
use crate::hunters::Hunter;
use crate::maze::Cell;
use crate::maze::{Direction, Tile};
use crate::skiff::Skiff;
use crate::snapshot::{EntityView, Pose, QueenState, Snapshot};
use crate::world::World;

const NET_REACH: i32 = CELL * 5 / 4;
const SKIFF_REACH: i32 = CELL;
/// She changes course only this often, which keeps a replay small.
const TICKS_BETWEEN_TURNS: u32 = 8;
/// Percent of the skiff's speed.
const HOMING_SPEED: u32 = 100;
/// A bot waits for her at least this far beyond a net.
const SAFE_GAP: i32 = CELL * 5 / 2;

/// Where she is, and what she is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MothQueen {
    willow: Point,
    at: Point,
    velocity: Point,
    state: QueenState,
    /// The clock at which she leaves a net or her willow.
    until: u32,
}

impl MothQueen {
    pub fn new(world: &mut World) -> Self {
        let willow = phases::centre(Tile::Willow, world).centre();
        Self {
            willow,
            at: willow,
            velocity: Point::ZERO,
            state: QueenState::Resting,
            // Twice as long, so that no first move runs into her.
            until: world.tally.ticks + 2 * world.tuning.queen_rest,
        }
    }

    fn fly_home(&mut self, world: &World) {
        let (gap, speed) = (self.willow - self.at, world.tuning.speed(HOMING_SPEED));
        if !gap.is_shorter_than(speed) {
            self.velocity = gap.with_length(speed);
            self.until = world.tally.ticks + world.tuning.queen_rest;
        } else if world.tally.ticks < self.until {
            self.velocity = gap;
        } else {
            self.state = QueenState::Hovering;
        }
    }

    fn chase(&mut self, skiffs: &[Skiff], world: &mut World) {
        if world.now.is_multiple_of(TICKS_BETWEEN_TURNS) {
            let lamps = skiffs.iter().filter(|skiff| !skiff.shade.is_down);
            let gap = lamps
                .map(|skiff| skiff.mover.position() - self.at)
                .min_by_key(|gap| gap.length_squared());
            let speed = world.tuning.speed(world.tuning.queen_speed)
                * (6 + i32::from(world.phases_done))
                / 6;
            self.velocity = gap.unwrap_or_default().with_length(speed);
            self.state = if gap.is_some() { QueenState::Chasing } else { QueenState::Hovering };
        }
        let below = Cell::at(self.at.wrapped(world.canals.extent().in_units()));
        for cell in world.geography.maze().beside(below).chain([below]) {
            world.snuff(cell);
        }
        let net =
            world.live_marks().find(|net| (net.centre() - self.at).is_shorter_than(NET_REACH));
        if let Some(net) = net {
            (self.at, self.velocity, self.state) = (net.centre(), Point::ZERO, QueenState::Netted);
            self.until = world.tally.ticks + world.tuning.queen_rest;
            world.events.push(Event::QueenNetted);
            world.finish_mark(net);
        }
    }

    fn is_loose(&self) -> bool {
        matches!(self.state, QueenState::Chasing | QueenState::Hovering)
    }

    /// Whether she would fly into a net on her way to a lamp here.
    fn is_behind_a_net(&self, lamp: Point, world: &World) -> bool {
        let from = if self.is_loose() { self.at } else { self.willow };
        let course = lamp - from;
        let length = i64::from(course.length().max(1));
        world.live_marks().map(|net| net.centre() - from).any(|net| {
            let (along, aside) =
                (net.dot(course) / length, net.dot(Point::new(-course.y, course.x)) / length);
            (0..length - i64::from(SAFE_GAP)).contains(&along) && aside.abs() < i64::from(NET_REACH)
        })
    }
}

impl Objective for MothQueen {
    fn update(&mut self, skiffs: &mut [Skiff], _: &mut [Hunter], world: &mut World) {
        self.at = self.at + self.velocity;
        match self.state {
            QueenState::Netted if world.tally.ticks >= self.until => {
                self.state = QueenState::Resting
            }
            QueenState::Netted => {}
            QueenState::Resting => self.fly_home(world),
            QueenState::Chasing | QueenState::Hovering => self.chase(skiffs, world),
        }
    }

    fn catches(&self, skiff: &Skiff) -> bool {
        self.is_loose() && (skiff.mover.position() - self.at).is_shorter_than(SKIFF_REACH)
    }

    fn after_capsize(&mut self, world: &mut World) {
        if !self.is_done(world) {
            *self = Self::new(world);
        }
    }

    fn show(&self, _: &[Skiff], _: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities([EntityView {
            at: self.at,
            velocity: self.velocity,
            facing: Direction::Up.angle(),
            pose: Pose::Queen(self.state),
        }]);
    }

    fn threat(&self) -> Option<(Point, i32)> {
        self.is_loose().then_some((self.at, self.velocity.length()))
    }

    fn is_target(&self, cell: Cell, _: &Skiff, world: &World) -> bool {
        self.is_behind_a_net(cell.centre(), world)
    }

    fn lamp_advice(&self, skiff: &Skiff, world: &World) -> LampAdvice {
        let at = skiff.mover.position();
        match self.is_loose() {
            true if self.is_behind_a_net(at, world) => LampAdvice::Uncover,
            true if (at - self.at).is_shorter_than(2 * SAFE_GAP) => LampAdvice::Cover,
            _ => LampAdvice::AsYouLike,
        }
    }
}
