//! What happened during a tick. Sounds and visual effects start from these.

use serde::Serialize;

use crate::flotsam::FlotsamKind;
use crate::geometry::Point;
use crate::maze::Cell;
use crate::night::{Charm, Pairing};

/// One thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Event {
    /// The first direction was given.
    SetOff,
    LanternLit {
        cell: Cell,
        streak: u8,
    },
    /// A lit lantern has gone dark again.
    LanternSnuffed {
        cell: Cell,
    },
    /// Nothing may enter the cell until it opens again.
    CellClosed {
        cell: Cell,
    },
    CellOpened {
        cell: Cell,
    },
    StreakRose {
        player: u8,
        streak: u8,
    },
    StreakEnded {
        player: u8,
    },
    Seen {
        player: u8,
    },
    Hidden {
        player: u8,
    },
    /// `heart` is a cell in the middle of the block.
    BlockWoke {
        heart: Cell,
        points: u32,
    },
    /// The last lantern is lit, and the run for the gate begins.
    GateOpened,
    BellTaken {
        cell: Cell,
    },
    BellRung {
        cell: Cell,
    },
    /// A bell or a candle was asked for, with none aboard.
    NoBell,
    /// A skiff came to a stop against the quay.
    Bumped {
        cell: Cell,
    },
    CulvertCrossed,
    HunterEmerged {
        cell: Cell,
    },
    /// A drowsy hunter has been startled, and is about to give chase.
    HunterRoused,
    /// A searching hunter has given up.
    HunterSettled,
    /// A hunter came within a hair of a skiff and missed. Each pays once, and only before par.
    NearMiss {
        at: Point,
        points: u32,
    },
    Shaded {
        player: u8,
    },
    Unshaded {
        player: u8,
    },
    ShadeRanOut {
        player: u8,
    },
    CandleEarned {
        player: u8,
    },
    CandleSet {
        cell: Cell,
    },
    CandleOut {
        cell: Cell,
    },
    HunterDazed {
        at: Point,
    },
    /// `chain` counts the hunters shooed on this ring, from 1.
    HunterShooed {
        at: Point,
        chain: u8,
        points: u32,
    },
    PikeCoiled,
    PikeCharged,
    EelTookWake,
    HeronSwooped,
    HeronLanded {
        cell: Cell,
    },
    FlotsamSurfaced {
        cell: Cell,
    },
    FlotsamCaught {
        kind: FlotsamKind,
        cell: Cell,
        points: u32,
    },
    FlotsamSank {
        cell: Cell,
    },
    SpareBoat,
    Capsized {
        player: u8,
        at: Point,
    },
    /// The district is cleared or the crossing is over.
    Won,
    Lost,
    /// `count` is how many the launch has gathered, from 1.
    LanternGathered {
        at: Point,
        count: u8,
        points: u32,
    },
    LogStruck {
        at: Point,
    },
    WhirlpoolCaught {
        at: Point,
    },
    /// One of a crossing's last few seconds has gone.
    Countdown {
        seconds_left: u8,
    },
    CatfishWoke {
        cell: Cell,
    },
    /// It comes with the [`Self::LanternSnuffed`] that a moth causes.
    MothFed {
        cell: Cell,
    },
    MothScattered {
        at: Point,
    },
    /// A swan has sent another hunter home.
    SwanStruck {
        at: Point,
    },
    RatRan,
    LeverThrown {
        cell: Cell,
    },
    /// The flats are about to drain.
    TideTurning,
    TideEbbed,
    TideFlooded,
    BeamCaught,
    /// A skiff has gone into fog, or the lee of a ferry.
    CoverEntered,
    /// By a bridge.
    ShadeRefilled {
        cell: Cell,
    },
    FuseLit {
        cell: Cell,
    },
    /// A flame has moved on along its string.
    FlameRan,
    BargeSetOff,
    BargeStalled,
    DucklingJoined {
        at: Point,
    },
    DucklingLost {
        at: Point,
    },
    DucklingHome {
        at: Point,
        points: u32,
    },
    KeyTaken {
        cell: Cell,
        points: u32,
    },
    /// The light has risen above the mark.
    VigilKept,
    VigilBroken,
    /// One of a set piece's posts, nets, yards, braziers, vaults or fountains.
    MarkDone {
        cell: Cell,
        points: u32,
    },
    /// Of a set piece. The first is 0, and has no event.
    PhaseBegan {
        phase: u8,
    },
    /// Grandmother Pike has hit the end of her straight, whether or not a post is there.
    QuayRammed {
        at: Point,
    },
    QueenNetted,
    WheelTurned,
    ThunderWarned,
    LightningStruck,
    FlameTaken {
        cell: Cell,
    },
    /// Old Whiskers is close to waking.
    SleeperStirred,
    SleeperWoke,
    /// It comes with the [`Self::LanternSnuffed`] that the frost causes.
    Frozen {
        cell: Cell,
    },
    /// A launch has hit a barge or a floe.
    Knocked {
        at: Point,
    },
    CharmWorked {
        charm: Charm,
        cell: Cell,
    },
    PairingWorked {
        pairing: Pairing,
        cell: Cell,
    },
    /// It comes with the [`Self::LanternSnuffed`] that the rain causes.
    RainedOut {
        cell: Cell,
    },
    StarFell {
        cell: Cell,
    },
}
