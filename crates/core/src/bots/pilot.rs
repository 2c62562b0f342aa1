//! How a bot steers the launch in a crossing.

use crate::command::Command;
use crate::crossing::{Crossing, LAGOON};
use crate::geometry::{CELL, Point};
use crate::maze::Direction;
use crate::snapshot::Pose;

/// Units a tick.
const CRUISING_SPEED: i32 = 1500;

/// Points the bow along the change of velocity that would send it at the nearest lantern.
pub fn steer(crossing: &Crossing) -> Command {
    let Some(launch) = crossing.entities().next() else { return Command::IDLE };
    let lanterns = crossing.entities().filter(|entity| entity.pose == Pose::DriftingLantern);
    let ways = lanterns.map(|lantern| launch.at.way_to(lantern.at, LAGOON));
    let Some(way) = ways.min_by_key(|&way| (way - launch.velocity * 20).length_squared()) else {
        return Command::IDLE;
    };

    let wanted = (way.with_length(CRUISING_SPEED) - launch.velocity.scaled(2, 3)).with_length(CELL);
    let bow = launch.facing.vector(CELL);
    let share_of = |axis: Point| wanted.dot(axis) * 100 / i64::from(CELL).pow(2);
    let (ahead, starboard) = (share_of(bow), share_of(Point::new(-bow.y, bow.x)));
    let swing = match starboard {
        -8..=8 if ahead > 0 => None,
        0.. => Some(Direction::Right),
        _ => Some(Direction::Left),
    };
    let thrust = (ahead > 60).then_some(Direction::Up);
    Command { held: swing.or(thrust), fallback: swing.and(thrust), ..Command::IDLE }
}
