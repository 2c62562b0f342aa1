//! Everything that can be seen of a stage at one tick.
//!
//! Live play and a replay's track both produce snapshots, and drawing needs nothing else.

use serde::Serialize;

pub use crate::flotsam::FlotsamKind;
use crate::geometry::{Angle, Point};
use crate::hunters::HunterKind;
pub use crate::hunters::{HunterState, Mood};
use crate::maze::{Cell, CellSet};
use crate::movement::GridMover;
pub use crate::sky::Beam;

/// One tick of a stage, as it can be seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Ticks since the stage opened. Every `since` and `until` below is on this count.
    pub tick: u32,
    /// Width and height of the water, in units. Opposite edges meet.
    pub world: Point,
    pub status: Status,
    /// `None` where the goal is to light every lantern, and in a crossing.
    pub goal: Option<GoalStatus>,
    /// An entity keeps its place in this list for the whole stage.
    pub entities: Vec<EntityView>,
    /// Lit lanterns, taken bells and keys, and marks that are done. Holds no cells in a crossing.
    pub spent: CellSet,
    /// Cells that cannot be entered for now.
    pub closed: CellSet,
}

impl Snapshot {
    /// Copies without allocating, once `self` has grown to size.
    pub fn copy_from(&mut self, source: &Self) {
        (self.tick, self.world, self.status) = (source.tick, source.world, source.status);
        self.goal = source.goal;
        self.entities.clone_from(&source.entities);
        self.spent.clone_from(&source.spent);
        self.closed.clone_from(&source.closed);
    }

    /// Call once the status is set: while play holds, nothing has a velocity.
    pub(crate) fn set_entities(&mut self, entities: impl Iterator<Item = EntityView>) {
        self.entities.clear();
        self.add_entities(entities);
    }

    pub(crate) fn add_entities(&mut self, entities: impl IntoIterator<Item = EntityView>) {
        let motion = i32::from(self.status.phase == Phase::UnderWay);
        self.entities.extend(entities.into_iter().map(|it| EntityView {
            at: it.at.wrapped(self.world),
            velocity: it.velocity * motion,
            ..it
        }));
    }

    pub fn is_gate_open(&self) -> bool {
        // A replay of the first release has no gate bonus.
        self.status.gate_bonus.is_some() || (self.goal.is_none() && self.status.lanterns_left == 0)
    }

    /// In the order of their players.
    pub fn skiffs(&self) -> impl Iterator<Item = (&EntityView, &SkiffPose)> {
        self.entities.iter().filter_map(|entity| match &entity.pose {
            Pose::Skiff(skiff) => Some((entity, skiff)),
            _ => None,
        })
    }
}

/// The figures of the status line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Status {
    pub phase: Phase,
    /// Ticks spent under way, which is what a par time measures.
    pub clock: u32,
    /// A crossing ends when the clock reaches this.
    pub time_limit: Option<u32>,
    pub score: u32,
    /// Including the one in use. `None` when boats are unlimited.
    pub boats: Option<u8>,
    /// Lanterns that are still dark, or still adrift in a crossing.
    pub lanterns_left: u32,
    pub lanterns_total: u32,
    /// What reaching the gate would pay now. `None` until the last lantern opens it.
    pub gate_bonus: Option<u32>,
}

/// How much of a goal is done: cells of the barge's way, ducklings, keys, seconds of a vigil, or the
/// marks of a set piece's present phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GoalStatus {
    pub done: u32,
    pub total: u32,
    /// Of a set piece, from 0.
    pub phase: u8,
}

/// How far a stage has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// Nothing moves until the first direction is given.
    #[default]
    Waiting,
    UnderWay,
    /// Play holds while this player's skiff rolls over.
    Capsizing {
        player: u8,
        since: u32,
        until: u32,
    },
    /// The stage is won, and the town has a moment to shine.
    Celebrating {
        since: u32,
        until: u32,
    },
    Won,
    Lost,
}

impl Phase {
    /// From the moment of winning.
    pub fn is_won(self) -> bool {
        matches!(self, Self::Celebrating { .. } | Self::Won)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Something on the water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct EntityView {
    /// Its centre.
    pub at: Point,
    /// Units a tick. Zero while it stands still or play holds.
    pub velocity: Point,
    pub facing: Angle,
    pub pose: Pose,
}

/// What an entity is, and what it is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Pose {
    /// An empty place in the list of entities.
    #[default]
    Absent,
    Skiff(SkiffPose),
    Hunter(HunterPose),
    /// Sinks at `until`.
    Flotsam {
        kind: FlotsamKind,
        since: u32,
        until: u32,
    },
    /// A bell's sound. It spreads by water from the entity's cell, and has gone `reach` cells at `until`.
    Ring {
        reach: u8,
        since: u32,
        until: u32,
    },
    /// A decoy, which burns out at `until`.
    Candle {
        since: u32,
        until: u32,
    },
    Launch {
        player: u8,
        thrust: Thrust,
        reeling: bool,
    },
    DriftingLantern,
    /// Lies along `facing`, and is as thick as [`Pose::LOG_RADIUS`] all round that line.
    Log {
        half_length: i32,
    },
    /// Pulls on whatever is within `radius`.
    Whirlpool {
        radius: i32,
    },
    /// Hides what is within `radius`.
    Fog {
        radius: i32,
    },
    /// Hides what is within `radius`.
    Ferry {
        radius: i32,
    },
    /// `facing` is where it pointed when the clock read 0.
    Beam(Beam),
    /// It has no place. It turns when the clock, and not the tick, reaches `turns_at`.
    Tide {
        is_high: bool,
        is_turning: bool,
        turns_at: u32,
    },
    /// It is ready while its string has a dark lantern and no flame.
    Fuse {
        is_ready: bool,
    },
    /// On a lantern string, or carried by a skiff.
    Flame,
    Barge(BargeState),
    Duckling {
        is_following: bool,
    },
    /// `mark` is the percentage of the lanterns that must be lit for it to run.
    WatchClock {
        mark: u8,
        is_running: bool,
    },
    Queen(QueenState),
    /// `facing` is the way of its first door. `gauge` is the percentage of the way to its next turn.
    Wheel {
        gauge: u8,
    },
    /// It has no place. Thunder warns of it first, and then it shows everything.
    Lightning {
        has_struck: bool,
    },
    /// `unrest` is the percentage of the way to waking.
    Sleeper {
        unrest: u8,
        is_awake: bool,
    },
    /// One of a convoy. It lies along `facing`, and is as thick as [`Pose::HULK_RADIUS`] round that line.
    Hulk {
        half_length: i32,
    },
    Floe {
        radius: i32,
    },
    /// A band of current right across the lagoon, which flows along `facing`.
    Tailrace {
        half_width: i32,
    },
    /// Shows what is within `radius`.
    Fireflies {
        radius: i32,
    },
    /// A decoy that a charm has left in the wake.
    SeaFire {
        since: u32,
        until: u32,
    },
    /// A decoy that fell at `since`.
    FallenStar {
        since: u32,
        until: u32,
    },
}

/// What the oil barge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BargeState {
    UnderWay,
    WaitingForLight,
    WaitingForSkiff,
    WaitingForLock,
}

/// What the Moth Queen is doing. She capsizes a skiff only while she chases or hovers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum QueenState {
    /// On her willow, or on her way back to it.
    Resting,
    Chasing,
    /// Every lamp is shaded.
    Hovering,
    Netted,
}

impl EntityView {
    pub(crate) fn of(mover: &GridMover, pose: Pose) -> Self {
        Self {
            at: mover.position(),
            velocity: mover.velocity(),
            facing: mover.heading.angle(),
            pose,
        }
    }

    pub(crate) fn at_rest(at: Point, pose: Pose) -> Self {
        Self { at, pose, ..Self::default() }
    }
}

impl Pose {
    pub const LOG_RADIUS: i32 = crate::geometry::CELL * 3 / 10;
    pub const HULK_RADIUS: i32 = crate::geometry::CELL / 2;
}

/// What can be seen of a skiff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SkiffPose {
    pub player: u8,
    pub seen: bool,
    /// Its lamp and boat are covered.
    pub shaded: bool,
    /// What is left of its shade, from 0 to 100. `None` in a replay from before there was one.
    pub shade: Option<u8>,
    pub bells: u8,
    pub candles: u8,
    /// The multiplier on a lantern's points, from 1.
    pub streak: u8,
}

/// What can be seen of a hunter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HunterPose {
    pub kind: HunterKind,
    pub state: HunterState,
    pub mood: Mood,
    /// The player who steers it.
    pub player: Option<u8>,
}

/// What a launch's engine is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Thrust {
    #[default]
    Idle,
    Ahead,
    Astern,
}

/// Where a hunter means to go. Practice shows it; it is no part of a snapshot or a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// The hunter's place in [`Snapshot::entities`].
    pub entity: usize,
    /// The cells ahead of it, in order, as far as they are decided.
    pub path: Vec<Cell>,
}
