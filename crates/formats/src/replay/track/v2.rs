//! Versions 2 to 4 of the track. Fields and variants are stored by position, and each version only
//! adds variants at the ends.

use skiffwick_core::district::HunterKind;
use skiffwick_core::night::{Charm, Pairing};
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
    Fog { radius: i32 },
    Ferry { radius: i32 },
    Beam(beam: Beam),
    Tide { is_high: bool, is_turning: bool, turns_at: u32 },
    Fuse { is_ready: bool },
    Flame,
    Barge(state: BargeState),
    Duckling { is_following: bool },
    WatchClock { mark: u8, is_running: bool },
    Queen(state: QueenState),
    Wheel { gauge: u8 },
    Lightning { has_struck: bool },
    Sleeper { unrest: u8, is_awake: bool },
    Hulk { half_length: i32 },
    Floe { radius: i32 },
    Tailrace { half_width: i32 },
    Fireflies { radius: i32 },
    SeaFire { since: u32, until: u32 },
    FallenStar { since: u32, until: u32 },
}}

mirror_struct!(Beam = snapshot::Beam { reach: u8, turn: i8 });
mirror_enum!(QueenState = snapshot::QueenState { Resting, Chasing, Hovering, Netted });

mirror_enum! { BargeState = snapshot::BargeState {
    UnderWay,
    WaitingForLight,
    WaitingForSkiff,
    WaitingForLock,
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
    CatfishWoke { cell: Cell },
    MothFed { cell: Cell },
    MothScattered { at: Point },
    SwanStruck { at: Point },
    RatRan,
    LeverThrown { cell: Cell },
    TideTurning,
    TideEbbed,
    TideFlooded,
    BeamCaught,
    CoverEntered,
    ShadeRefilled { cell: Cell },
    FuseLit { cell: Cell },
    FlameRan,
    BargeSetOff,
    BargeStalled,
    DucklingJoined { at: Point },
    DucklingLost { at: Point },
    DucklingHome { at: Point, points: u32 },
    KeyTaken { cell: Cell, points: u32 },
    VigilKept,
    VigilBroken,
    MarkDone { cell: Cell, points: u32 },
    PhaseBegan { phase: u8 },
    QuayRammed { at: Point },
    QueenNetted,
    WheelTurned,
    ThunderWarned,
    LightningStruck,
    FlameTaken { cell: Cell },
    SleeperStirred,
    SleeperWoke,
    Frozen { cell: Cell },
    Knocked { at: Point },
    CharmWorked { charm: Id<Charm>, cell: Cell },
    PairingWorked { pairing: Id<Pairing>, cell: Cell },
    RainedOut { cell: Cell },
    StarFell { cell: Cell },
}}
