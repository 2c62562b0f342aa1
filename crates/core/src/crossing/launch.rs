//! The steam launch, which can face one way and slide another.

use std::sync::Arc;

use serde::Serialize;

use super::lagoon::LAGOON;
use crate::command::Command;
use crate::geometry::{Angle, CELL, Point};
use crate::maze::Direction;
use crate::snapshot::{EntityView, Pose, Thrust};
use crate::tuning::Tuning;

/// One player's boat in a crossing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Launch {
    pub at: Point,
    pub velocity: Point,
    pub bow: Angle,
    /// Ticks until the engine answers again, after a knock.
    pub reeling: u32,
    /// The beam takes no second lantern before this tick.
    pub dazzled_until: u32,
    pub player: u8,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    thrust: Thrust,
}

impl Launch {
    pub const RADIUS: i32 = CELL * 9 / 20;

    pub fn new(player: u8, at: Point, tuning: Arc<Tuning>) -> Self {
        Self {
            at,
            velocity: Point::ZERO,
            bow: Direction::Up.angle(),
            reeling: 0,
            dazzled_until: 0,
            player,
            tuning,
            thrust: Thrust::Idle,
        }
    }

    pub fn steam(&mut self, command: Command) {
        let tuning = &self.tuning;
        let swing =
            i32::from(command.holds(Direction::Right)) - i32::from(command.holds(Direction::Left));
        self.bow = self.bow.turned(swing * tuning.launch_swing as i32);
        self.reeling = self.reeling.saturating_sub(1);

        let push;
        (self.thrust, push) = match (command.holds(Direction::Up), command.holds(Direction::Down)) {
            _ if self.reeling > 0 => (Thrust::Idle, 0),
            (true, false) => (Thrust::Ahead, tuning.launch_ahead as i32),
            (false, true) => (Thrust::Astern, -(tuning.launch_astern as i32)),
            _ => (Thrust::Idle, 0),
        };
        let velocity =
            (self.velocity + self.bow.vector(push)).scaled(1000 - tuning.launch_drag as i32, 1000);
        // No faster than its own radius a tick, so that it cannot jump a log.
        self.velocity = if velocity.is_shorter_than(Self::RADIUS) {
            velocity
        } else {
            velocity.with_length(Self::RADIUS)
        };
        self.at = (self.at + self.velocity).wrapped(LAGOON);
    }

    pub fn entity(&self) -> EntityView {
        let pose =
            Pose::Launch { player: self.player, thrust: self.thrust, reeling: self.reeling > 0 };
        EntityView { at: self.at, velocity: self.velocity, facing: self.bow, pose }
    }
}
