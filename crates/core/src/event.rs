//! What happened during a tick. Sounds and visual effects start from these.

use serde::Serialize;

use crate::flotsam::FlotsamKind;
use crate::geometry::Point;
use crate::maze::Cell;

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
}
