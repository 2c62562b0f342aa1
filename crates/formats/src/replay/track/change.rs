//! The changes that a track is made of, and what each does to a snapshot.

use serde::{Deserialize, Serialize};
use skiffwick_core::event::Event;
use skiffwick_core::geometry::{Angle, Point};
use skiffwick_core::maze::{CellSet, Extent};
use skiffwick_core::snapshot::{EntityView, Phase, Pose, Snapshot, Status};

use crate::replay::primitives as stored;

/// One difference from drifting. Each version stores it with its own poses, events and status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change<P = Pose, E = Event, S = Status> {
    /// `slip` is the way from where the drift put the entity to where it is.
    Course {
        entity: u16,
        slip: stored::Point,
        velocity: stored::Point,
        facing: stored::Angle,
    },
    Pose {
        entity: u16,
        pose: P,
    },
    Event(E),
    Points(u32),
    Status(S),
    /// The commonest change, in the fewest bytes: a right-angled turn at the same speed, after
    /// overshooting a cell's centre by `overshoot` units.
    Turn {
        entity: u16,
        clockwise: bool,
        overshoot: u16,
    },
    Goal(stored::GoalStatus),
}

/// A change, and the ticks since the one before it.
pub type Entry = (u32, Change);

impl<P, E, S> Change<P, E, S> {
    /// Between the live types and a version's.
    pub fn convert<P2: From<P>, E2: From<E>, S2: From<S>>(self) -> Change<P2, E2, S2> {
        match self {
            Self::Course { entity, slip, velocity, facing } => {
                Change::Course { entity, slip, velocity, facing }
            }
            Self::Pose { entity, pose } => Change::Pose { entity, pose: pose.into() },
            Self::Event(event) => Change::Event(event.into()),
            Self::Points(points) => Change::Points(points),
            Self::Goal(goal) => Change::Goal(goal),
            Self::Status(status) => Change::Status(status.into()),
            Self::Turn { entity, clockwise, overshoot } => {
                Change::Turn { entity, clockwise, overshoot }
            }
        }
    }
}

/// The size of the water: a maze's cells, if there are any, and its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub extent: Extent,
    pub world: Point,
}

impl Bounds {
    pub(super) fn blank_snapshot(self) -> Snapshot {
        let (spent, closed) = (CellSet::empty(self.extent), CellSet::empty(self.extent));
        Snapshot { world: self.world, spent, closed, ..Snapshot::default() }
    }
}

pub fn drift(snapshot: &mut Snapshot) {
    snapshot.tick += 1;
    snapshot.status.clock =
        snapshot.status.clock.saturating_add(u32::from(snapshot.status.phase == Phase::UnderWay));
    for entity in snapshot.entities.iter_mut().filter(|entity| entity.velocity != Point::ZERO) {
        entity.at = (entity.at + entity.velocity).wrapped(snapshot.world);
    }
}

pub fn turned(entity: EntityView, clockwise: bool, overshoot: u16, world: Point) -> EntityView {
    let spin = if clockwise { 1 } else { -1 };
    let velocity = Point::new(-entity.velocity.y, entity.velocity.x) * spin;
    let slip =
        velocity.with_length(overshoot.into()) - entity.velocity.with_length(overshoot.into());
    let facing = entity.facing.turned(spin * Angle::FULL_TURN / 4);
    EntityView { at: (entity.at + slip).wrapped(world), velocity, facing, ..entity }
}

pub fn apply(change: Change, snapshot: &mut Snapshot) {
    let Snapshot { status, goal, entities, spent, closed, world, .. } = snapshot;
    if let Change::Course { entity, .. }
    | Change::Pose { entity, .. }
    | Change::Turn { entity, .. } = change
    {
        entities.resize(entities.len().max(usize::from(entity) + 1), EntityView::default());
    }
    match change {
        Change::Course { entity, slip, velocity, facing } => {
            let entity = &mut entities[usize::from(entity)];
            *entity = EntityView {
                at: (entity.at + slip.into()).wrapped(*world),
                velocity: velocity.into(),
                facing: facing.into(),
                pose: entity.pose,
            };
        }
        Change::Turn { entity, clockwise, overshoot } => {
            let entity = &mut entities[usize::from(entity)];
            *entity = turned(*entity, clockwise, overshoot, *world);
        }
        Change::Pose { entity, pose } => entities[usize::from(entity)].pose = pose,
        Change::Event(Event::LanternLit { cell, .. }) => {
            spent.insert(cell);
            status.lanterns_left = status.lanterns_left.saturating_sub(1);
        }
        Change::Event(Event::LanternSnuffed { cell }) => {
            spent.remove(cell);
            status.lanterns_left =
                status.lanterns_left.saturating_add(1).min(status.lanterns_total);
        }
        Change::Event(Event::CellClosed { cell }) => _ = closed.insert(cell),
        Change::Event(Event::CellOpened { cell }) => closed.remove(cell),
        Change::Event(
            Event::BellTaken { cell } | Event::KeyTaken { cell, .. } | Event::MarkDone { cell, .. },
        ) => _ = spent.insert(cell),
        Change::Event(_) => {}
        Change::Points(points) => status.score = status.score.saturating_add(points),
        Change::Goal(new) => *goal = Some(new.into()),
        Change::Status(new) => *status = new,
    }
}
