//! Checks that a track from a file holds nothing that play could not have put there, so that
//! whatever plays or draws it may trust it.

use skiffwick_core::event::Event;
use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::goal::PHASES;
use skiffwick_core::limits::{MAX_HUNTERS, MAX_PLAYERS, MAX_REPLAY_TICKS, MAX_WORKS};
use skiffwick_core::snapshot::{HunterPose, HunterState, Mood, Phase, Pose, Status};

use super::change::{Bounds, Change};
use super::v2;

/// The hunters, a few for each player, the works, and flotsam and the like.
const MAX_ENTITIES: usize = MAX_HUNTERS + 4 * MAX_PLAYERS + 6 * MAX_WORKS + 8;
const MAX_CHANGES_A_TICK: usize = 8 * MAX_ENTITIES;

pub fn is_valid(mut track: &[u8], bounds: Bounds) -> bool {
    // The tide or the frost may change every cell at once.
    let most_changes = MAX_CHANGES_A_TICK + 2 * bounds.extent.area();
    let mut changes_this_tick = 0;
    while !track.is_empty() {
        let Some(((wait, change), rest)) = v2::read(track) else {
            return false;
        };
        changes_this_tick = if wait == 0 { changes_this_tick + 1 } else { 1 };
        if changes_this_tick > most_changes || !is_possible(change, bounds) {
            return false;
        }
        track = rest;
    }
    true
}

fn is_possible(change: Change, bounds: Bounds) -> bool {
    let exists = |entity: u16| usize::from(entity) < MAX_ENTITIES;
    match change {
        Change::Course { entity, slip, velocity, .. } => {
            let is_modest = is_within(slip.into(), bounds.world)
                && is_within(velocity.into(), Point::new(CELL, CELL));
            exists(entity) && is_modest
        }
        Change::Turn { entity, .. } => exists(entity),
        Change::Pose { entity, pose } => exists(entity) && is_possible_pose(pose),
        Change::Event(event) => is_possible_event(event, bounds),
        Change::Status(status) => is_possible_status(status),
        Change::Goal(goal) => goal.done <= goal.total && goal.phase < PHASES,
        Change::Points(_) => true,
    }
}

fn is_within(point: Point, limit: Point) -> bool {
    (-limit.x..=limit.x).contains(&point.x) && (-limit.y..=limit.y).contains(&point.y)
}

fn is_player(player: u8) -> bool {
    usize::from(player) < MAX_PLAYERS
}

fn is_span(since: u32, until: u32) -> bool {
    since < until && until <= 2 * MAX_REPLAY_TICKS
}

fn is_possible_status(status: Status) -> bool {
    let phase_is_possible = match status.phase {
        Phase::Capsizing { player, since, until } => is_player(player) && is_span(since, until),
        Phase::Celebrating { since, until } => is_span(since, until),
        _ => true,
    };
    phase_is_possible
        && status.clock <= MAX_REPLAY_TICKS
        && status.lanterns_left <= status.lanterns_total
}

fn is_possible_pose(pose: Pose) -> bool {
    match pose {
        Pose::Skiff(skiff) => is_player(skiff.player) && skiff.shade <= Some(100),
        Pose::Launch { player, .. } => is_player(player),
        Pose::Flotsam { since, until, .. }
        | Pose::Ring { since, until, .. }
        | Pose::SeaFire { since, until }
        | Pose::FallenStar { since, until }
        | Pose::Candle { since, until } => is_span(since, until),
        Pose::Log { half_length: size }
        | Pose::Whirlpool { radius: size }
        | Pose::Fog { radius: size }
        | Pose::Ferry { radius: size }
        | Pose::Fireflies { radius: size }
        | Pose::Hulk { half_length: size }
        | Pose::Floe { radius: size }
        | Pose::Tailrace { half_width: size } => (1..=4 * CELL).contains(&size),
        Pose::Hunter(HunterPose { mood: Mood::Startled { since, until }, .. })
            if !is_span(since, until) =>
        {
            false
        }
        Pose::Hunter(hunter) => match hunter.state {
            HunterState::Coiling { since, until }
            | HunterState::Swooping { since, until }
            | HunterState::Standing { since, until }
            | HunterState::Feeding { since, until }
            | HunterState::Surfacing { since, until }
            | HunterState::Leaving { since, until } => is_span(since, until),
            _ => true,
        },
        Pose::WatchClock { mark: percent, .. }
        | Pose::Wheel { gauge: percent }
        | Pose::Sleeper { unrest: percent, .. } => percent <= 100,
        Pose::Beam(beam) => beam.reach <= 64,
        Pose::Absent
        | Pose::DriftingLantern
        | Pose::Tide { .. }
        | Pose::Fuse { .. }
        | Pose::Flame
        | Pose::Barge(_)
        | Pose::Duckling { .. }
        | Pose::Queen(_)
        | Pose::Lightning { .. } => true,
    }
}

fn is_possible_event(event: Event, bounds: Bounds) -> bool {
    use Event::*;
    match event {
        LanternLit { cell, .. }
        | BlockWoke { heart: cell, .. }
        | LanternSnuffed { cell }
        | CellClosed { cell }
        | CellOpened { cell }
        | CandleSet { cell }
        | CandleOut { cell }
        | BellTaken { cell }
        | BellRung { cell }
        | Bumped { cell }
        | HunterEmerged { cell }
        | HeronLanded { cell }
        | FlotsamSurfaced { cell }
        | FlotsamCaught { cell, .. }
        | CatfishWoke { cell }
        | MothFed { cell }
        | LeverThrown { cell }
        | ShadeRefilled { cell }
        | FuseLit { cell }
        | KeyTaken { cell, .. }
        | MarkDone { cell, .. }
        | FlameTaken { cell }
        | Frozen { cell }
        | CharmWorked { cell, .. }
        | PairingWorked { cell, .. }
        | RainedOut { cell }
        | StarFell { cell }
        | FlotsamSank { cell } => bounds.extent.contains(cell),
        HunterDazed { at }
        | HunterShooed { at, .. }
        | LanternGathered { at, .. }
        | NearMiss { at, .. }
        | LogStruck { at }
        | MothScattered { at }
        | SwanStruck { at }
        | DucklingJoined { at }
        | DucklingLost { at }
        | DucklingHome { at, .. }
        | QuayRammed { at }
        | Knocked { at }
        | WhirlpoolCaught { at } => is_within(at, bounds.world),
        PhaseBegan { phase } => phase < PHASES,
        Capsized { player, at } => is_player(player) && is_within(at, bounds.world),
        StreakRose { player, .. }
        | StreakEnded { player }
        | Shaded { player }
        | Unshaded { player }
        | ShadeRanOut { player }
        | CandleEarned { player }
        | Seen { player }
        | Hidden { player } => is_player(player),
        _ => true,
    }
}
