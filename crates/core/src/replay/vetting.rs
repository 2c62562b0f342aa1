//! Checks that a track from a file holds nothing that play could not have put there, so that
//! whatever plays or draws it may trust it.

use super::track::{Bounds, Change, Entry};
use crate::event::Event;
use crate::geometry::{Angle, CELL, Point};
use crate::limits::{MAX_HUNTERS, MAX_REPLAY_TICKS};
use crate::snapshot::{HunterState, Phase, Pose, Status};

/// Hunters, a rival, two skiffs, flotsam and a ring.
const MAX_FIGURES: usize = MAX_HUNTERS + 5;
const MAX_CHANGES_A_TICK: usize = 8 * MAX_FIGURES;

pub(super) fn is_sound(mut track: &[u8], bounds: Bounds) -> bool {
    let mut changes_this_tick = 0;
    while !track.is_empty() {
        let Ok(((wait, change), rest)) = postcard::take_from_bytes::<Entry>(track) else {
            return false;
        };
        changes_this_tick = if wait == 0 { changes_this_tick + 1 } else { 1 };
        if changes_this_tick > MAX_CHANGES_A_TICK || !is_possible(change, bounds) {
            return false;
        }
        track = rest;
    }
    true
}

fn is_possible(change: Change, bounds: Bounds) -> bool {
    let exists = |entity: u16| usize::from(entity) < MAX_FIGURES;
    match change {
        Change::Course { entity, slip, velocity, facing } => {
            let is_modest =
                is_within(slip, bounds.world) && is_within(velocity, Point::new(CELL, CELL));
            exists(entity) && is_modest && facing.steps() < Angle::FULL_TURN
        }
        Change::Turn { entity, .. } => exists(entity),
        Change::Pose { entity, pose } => exists(entity) && is_possible_pose(pose),
        Change::Event(event) => is_possible_event(event, bounds),
        Change::Status(status) => is_possible_status(status),
        Change::Points(_) => true,
    }
}

fn is_within(point: Point, limit: Point) -> bool {
    (-limit.x..=limit.x).contains(&point.x) && (-limit.y..=limit.y).contains(&point.y)
}

fn is_span(since: u32, until: u32) -> bool {
    since < until && until <= 2 * MAX_REPLAY_TICKS
}

fn is_possible_status(status: Status) -> bool {
    let phase_is_possible = match status.phase {
        Phase::Capsizing { player, since, until } => player < 2 && is_span(since, until),
        Phase::Celebrating { since, until } => is_span(since, until),
        _ => true,
    };
    phase_is_possible
        && status.clock <= MAX_REPLAY_TICKS
        && status.lanterns_left <= status.lanterns_total
}

fn is_possible_pose(pose: Pose) -> bool {
    match pose {
        Pose::Skiff(skiff) => skiff.player < 2,
        Pose::Launch { player, .. } => player < 2,
        Pose::Flotsam { since, until, .. } | Pose::Ring { since, until, .. } => {
            is_span(since, until)
        }
        Pose::Log { half_length: size } | Pose::Whirlpool { radius: size } => {
            (1..=4 * CELL).contains(&size)
        }
        Pose::Hunter(hunter) => match hunter.state {
            HunterState::Coiling { since, until }
            | HunterState::Swooping { since, until }
            | HunterState::Standing { since, until }
            | HunterState::Leaving { since, until } => is_span(since, until),
            _ => true,
        },
        Pose::Absent | Pose::DriftingLantern => true,
    }
}

fn is_possible_event(event: Event, bounds: Bounds) -> bool {
    use Event::*;
    match event {
        LanternLit { cell, .. }
        | BlockWoke { heart: cell, .. }
        | BellTaken { cell }
        | BellRung { cell }
        | Bumped { cell }
        | HunterEmerged { cell, .. }
        | HeronLanded { cell }
        | FlotsamSurfaced { cell }
        | FlotsamCaught { cell, .. }
        | FlotsamSank { cell } => bounds.extent.contains(cell),
        HunterDazed { at }
        | HunterShooed { at, .. }
        | LanternGathered { at, .. }
        | LogStruck { at }
        | WhirlpoolCaught { at } => is_within(at, bounds.world),
        Capsized { player, at, .. } => player < 2 && is_within(at, bounds.world),
        StreakRose { player, .. }
        | StreakEnded { player }
        | Seen { player }
        | Hidden { player } => player < 2,
        _ => true,
    }
}
