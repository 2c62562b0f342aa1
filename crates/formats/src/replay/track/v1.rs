//! Version 1 of the track, as release 0.1.0 wrote it. Fields and variants are stored by position.

use serde::Deserialize;
use skiffwick_core::{district, event, snapshot};

use super::change::Change;
use super::v2;
use crate::replay::primitives::{Cell, FlotsamKind, HunterState, Phase, Point, Thrust};

/// The same track in today's version, or `None` if it cannot be read.
pub fn migrate(mut track: &[u8]) -> Option<Vec<u8>> {
    let mut migrated = Vec::with_capacity(track.len());
    while !track.is_empty() {
        let (wait, change): (u32, Change<Pose, Event, Status>);
        ((wait, change), track) = postcard::take_from_bytes(track).ok()?;
        v2::write(&mut migrated, (wait, change.convert()));
    }
    Some(migrated)
}

/// The six kinds that version 1 knew.
#[derive(Clone, Copy, Deserialize)]
pub enum HunterKind {
    Carp,
    Pike,
    Eel,
    Crab,
    Otter,
    Heron,
}

#[derive(Deserialize)]
struct Status {
    phase: Phase,
    clock: u32,
    time_limit: Option<u32>,
    score: u32,
    boats: Option<u8>,
    lanterns_left: u32,
    lanterns_total: u32,
}

#[derive(Deserialize)]
enum Pose {
    Absent,
    Skiff(SkiffPose),
    Hunter(HunterPose),
    Flotsam { kind: FlotsamKind, since: u32, until: u32 },
    Ring { reach: u8, since: u32, until: u32 },
    Launch { player: u8, thrust: Thrust, reeling: bool },
    DriftingLantern,
    Log { half_length: i32 },
    Whirlpool { radius: i32 },
}

#[derive(Deserialize)]
struct SkiffPose {
    player: u8,
    seen: bool,
    bells: u8,
    streak: u8,
}

#[derive(Deserialize)]
struct HunterPose {
    kind: HunterKind,
    state: HunterState,
    alerted: bool,
    steered: bool,
}

/// A `_kind` is not carried over: the hunter's own pose has it.
#[derive(Deserialize)]
#[rustfmt::skip]
enum Event {
    SetOff,
    LanternLit { cell: Cell, streak: u8 },
    StreakRose { player: u8, streak: u8 },
    StreakEnded { player: u8 },
    Seen { player: u8 },
    Hidden { player: u8 },
    BlockWoke { heart: Cell, points: u32 },
    GateOpened,
    BellTaken { cell: Cell },
    BellRung { cell: Cell },
    NoBell,
    Bumped { cell: Cell },
    CulvertCrossed,
    HunterEmerged { _kind: HunterKind, cell: Cell },
    HunterAlerted,
    HunterDazed { at: Point },
    HunterShooed { _kind: HunterKind, at: Point, chain: u8, points: u32 },
    PikeCoiled,
    PikeCharged,
    EelTookWake,
    HeronSwooped,
    HeronLanded { cell: Cell },
    FlotsamSurfaced { cell: Cell },
    FlotsamCaught { kind: FlotsamKind, cell: Cell, points: u32 },
    FlotsamSank { cell: Cell },
    SpareBoat,
    Capsized { player: u8, _kind: HunterKind, at: Point },
    Won,
    Lost,
    LanternGathered { at: Point, count: u8, points: u32 },
    LogStruck { at: Point },
    WhirlpoolCaught { at: Point },
    Countdown { seconds_left: u8 },
}

impl From<HunterKind> for district::HunterKind {
    fn from(kind: HunterKind) -> Self {
        match kind {
            HunterKind::Carp => Self::Carp,
            HunterKind::Pike => Self::Pike,
            HunterKind::Eel => Self::Eel,
            HunterKind::Crab => Self::Crab,
            HunterKind::Otter => Self::Otter,
            HunterKind::Heron => Self::Heron,
        }
    }
}

impl From<Status> for snapshot::Status {
    fn from(status: Status) -> Self {
        let Status { phase, clock, time_limit, score, boats, lanterns_left, lanterns_total } =
            status;
        Self {
            phase: phase.into(),
            clock,
            time_limit,
            score,
            boats,
            lanterns_left,
            lanterns_total,
            gate_bonus: None,
        }
    }
}

impl From<SkiffPose> for snapshot::SkiffPose {
    fn from(SkiffPose { player, seen, bells, streak }: SkiffPose) -> Self {
        Self { player, seen, bells, streak, shaded: false, shade: None, candles: 0 }
    }
}

impl From<HunterPose> for snapshot::HunterPose {
    fn from(HunterPose { kind, state, alerted, steered }: HunterPose) -> Self {
        let mood = if alerted { snapshot::Mood::Roused } else { snapshot::Mood::Drowsy };
        // Only the second player could steer a hunter.
        Self { kind: kind.into(), state: state.into(), mood, player: steered.then_some(1) }
    }
}

impl From<Pose> for snapshot::Pose {
    fn from(pose: Pose) -> Self {
        match pose {
            Pose::Absent => Self::Absent,
            Pose::Skiff(pose) => Self::Skiff(pose.into()),
            Pose::Hunter(pose) => Self::Hunter(pose.into()),
            Pose::Flotsam { kind, since, until } => {
                Self::Flotsam { kind: kind.into(), since, until }
            }
            Pose::Ring { reach, since, until } => Self::Ring { reach, since, until },
            Pose::Launch { player, thrust, reeling } => {
                Self::Launch { player, thrust: thrust.into(), reeling }
            }
            Pose::DriftingLantern => Self::DriftingLantern,
            Pose::Log { half_length } => Self::Log { half_length },
            Pose::Whirlpool { radius } => Self::Whirlpool { radius },
        }
    }
}

impl From<Event> for event::Event {
    fn from(event: Event) -> Self {
        match event {
            Event::SetOff => Self::SetOff,
            Event::LanternLit { cell, streak } => Self::LanternLit { cell: cell.into(), streak },
            Event::StreakRose { player, streak } => Self::StreakRose { player, streak },
            Event::StreakEnded { player } => Self::StreakEnded { player },
            Event::Seen { player } => Self::Seen { player },
            Event::Hidden { player } => Self::Hidden { player },
            Event::BlockWoke { heart, points } => Self::BlockWoke { heart: heart.into(), points },
            Event::GateOpened => Self::GateOpened,
            Event::BellTaken { cell } => Self::BellTaken { cell: cell.into() },
            Event::BellRung { cell } => Self::BellRung { cell: cell.into() },
            Event::NoBell => Self::NoBell,
            Event::Bumped { cell } => Self::Bumped { cell: cell.into() },
            Event::CulvertCrossed => Self::CulvertCrossed,
            Event::HunterEmerged { cell, .. } => Self::HunterEmerged { cell: cell.into() },
            Event::HunterAlerted => Self::HunterRoused,
            Event::HunterDazed { at } => Self::HunterDazed { at: at.into() },
            Event::HunterShooed { at, chain, points, .. } => {
                Self::HunterShooed { at: at.into(), chain, points }
            }
            Event::PikeCoiled => Self::PikeCoiled,
            Event::PikeCharged => Self::PikeCharged,
            Event::EelTookWake => Self::EelTookWake,
            Event::HeronSwooped => Self::HeronSwooped,
            Event::HeronLanded { cell } => Self::HeronLanded { cell: cell.into() },
            Event::FlotsamSurfaced { cell } => Self::FlotsamSurfaced { cell: cell.into() },
            Event::FlotsamCaught { kind, cell, points } => {
                Self::FlotsamCaught { kind: kind.into(), cell: cell.into(), points }
            }
            Event::FlotsamSank { cell } => Self::FlotsamSank { cell: cell.into() },
            Event::SpareBoat => Self::SpareBoat,
            Event::Capsized { player, at, .. } => Self::Capsized { player, at: at.into() },
            Event::Won => Self::Won,
            Event::Lost => Self::Lost,
            Event::LanternGathered { at, count, points } => {
                Self::LanternGathered { at: at.into(), count, points }
            }
            Event::LogStruck { at } => Self::LogStruck { at: at.into() },
            Event::WhirlpoolCaught { at } => Self::WhirlpoolCaught { at: at.into() },
            Event::Countdown { seconds_left } => Self::Countdown { seconds_left },
        }
    }
}
