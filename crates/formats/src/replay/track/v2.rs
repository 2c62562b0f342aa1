//! Version 2 of the track, which is today's. Fields and variants are stored by position.

use skiffwick_core::district::HunterKind;
use skiffwick_core::{event, snapshot};

use super::change::{Change, Entry};
use crate::id::Id;
use crate::mirror::{mirror_enum, mirror_struct};
use crate::replay::primitives::{Cell, FlotsamKind, HunterState, Phase, Point, Thrust, append};

type StoredChange = Change<Pose, Event, Status>;

pub fn write(track: &mut Vec<u8>, (wait, change): Entry) {
    append(track, &(wait, change.convert() as StoredChange));
}

/// The first entry, and the bytes after it.
pub fn read(track: &[u8]) -> Option<(Entry, &[u8])> {
    let ((wait, change), rest) = postcard::take_from_bytes::<(u32, StoredChange)>(track).ok()?;
    Some(((wait, change.convert()), rest))
}

mirror_struct! { Status = snapshot::Status {
    phase: Phase,
    clock: u32,
    time_limit: Option<u32>,
    score: u32,
    boats: Option<u8>,
    lanterns_left: u32,
    lanterns_total: u32,
    gate_bonus: Option<u32>,
}}

mirror_enum! { Pose = snapshot::Pose {
    Absent,
    Skiff(pose: SkiffPose),
    Hunter(pose: HunterPose),
    Flotsam { kind: FlotsamKind, since: u32, until: u32 },
    Ring { reach: u8, since: u32, until: u32 },
    Launch { player: u8, thrust: Thrust, reeling: bool },
    DriftingLantern,
    Log { half_length: i32 },
    Whirlpool { radius: i32 },
    Candle { since: u32, until: u32 },
}}

mirror_struct! { SkiffPose = snapshot::SkiffPose {
    player: u8,
    seen: bool,
    bells: u8,
    streak: u8,
    shaded: bool,
    shade: Option<u8>,
    candles: u8,
}}

mirror_struct! { HunterPose = snapshot::HunterPose {
    kind: Id<HunterKind>,
    state: HunterState,
    mood: Mood,
    player: Option<u8>,
}}

mirror_enum! { Mood = snapshot::Mood {
    Drowsy,
    Startled { since: u32, until: u32 },
    Roused,
    Searching,
}}

mirror_enum! { Event = event::Event {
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
    HunterEmerged { cell: Cell },
    HunterRoused,
    HunterDazed { at: Point },
    HunterShooed { at: Point, chain: u8, points: u32 },
    PikeCoiled,
    PikeCharged,
    EelTookWake,
    HeronSwooped,
    HeronLanded { cell: Cell },
    FlotsamSurfaced { cell: Cell },
    FlotsamCaught { kind: FlotsamKind, cell: Cell, points: u32 },
    FlotsamSank { cell: Cell },
    SpareBoat,
    Capsized { player: u8, at: Point },
    Won,
    Lost,
    LanternGathered { at: Point, count: u8, points: u32 },
    LogStruck { at: Point },
    WhirlpoolCaught { at: Point },
    Countdown { seconds_left: u8 },
    LanternSnuffed { cell: Cell },
    CellClosed { cell: Cell },
    CellOpened { cell: Cell },
    HunterSettled,
    NearMiss { at: Point, points: u32 },
    Shaded { player: u8 },
    Unshaded { player: u8 },
    ShadeRanOut { player: u8 },
    CandleEarned { player: u8 },
    CandleSet { cell: Cell },
    CandleOut { cell: Cell },
}}
