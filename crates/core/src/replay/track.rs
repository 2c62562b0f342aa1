//! The track: what was seen on every tick, kept so that a replay can be watched under any rules.
//!
//! Between changes every entity just drifts along its velocity, so only the changes are stored. The
//! writer runs the same drift as the reader and notes each difference, which makes playback exact.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::event::Event;
use crate::geometry::{Angle, Point};
use crate::maze::{CellSet, Extent};
use crate::snapshot::{EntityView, Phase, Pose, Snapshot, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Change {
    /// `slip` is the way from where the drift put the entity to where it is.
    Course {
        entity: u16,
        slip: Point,
        velocity: Point,
        facing: Angle,
    },
    Pose {
        entity: u16,
        pose: Pose,
    },
    Event(Event),
    Points(u32),
    Status(Status),
    /// The commonest change, in the fewest bytes: a right-angled turn at the same speed, after
    /// overshooting a cell's centre by `overshoot` units.
    Turn {
        entity: u16,
        clockwise: bool,
        overshoot: u16,
    },
}

/// A change, and the ticks since the one before it.
pub(super) type Entry = (u32, Change);

/// The size of the water: a maze's cells, if there are any, and its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub extent: Extent,
    pub world: Point,
}

impl Bounds {
    fn blank_snapshot(self) -> Snapshot {
        Snapshot { world: self.world, spent: CellSet::empty(self.extent), ..Snapshot::default() }
    }
}

fn drift(snapshot: &mut Snapshot) {
    snapshot.tick += 1;
    snapshot.status.clock =
        snapshot.status.clock.saturating_add(u32::from(snapshot.status.phase == Phase::UnderWay));
    for entity in snapshot.entities.iter_mut().filter(|entity| entity.velocity != Point::ZERO) {
        entity.at = (entity.at + entity.velocity).wrapped(snapshot.world);
    }
}

fn turned(entity: EntityView, clockwise: bool, overshoot: u16, world: Point) -> EntityView {
    let spin = if clockwise { 1 } else { -1 };
    let velocity = Point::new(-entity.velocity.y, entity.velocity.x) * spin;
    let slip =
        velocity.with_length(overshoot.into()) - entity.velocity.with_length(overshoot.into());
    let facing = entity.facing.turned(spin * Angle::FULL_TURN / 4);
    EntityView { at: (entity.at + slip).wrapped(world), velocity, facing, ..entity }
}

fn apply(change: Change, snapshot: &mut Snapshot) {
    let Snapshot { status, entities, spent, world, .. } = snapshot;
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
                at: (entity.at + slip).wrapped(*world),
                velocity,
                facing,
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
        Change::Event(Event::BellTaken { cell }) => _ = spent.insert(cell),
        Change::Event(_) => {}
        Change::Points(points) => status.score = status.score.saturating_add(points),
        Change::Status(new) => *status = new,
    }
}

pub(super) struct TrackWriter {
    bytes: Vec<u8>,
    /// What a reader would be showing.
    shown: Snapshot,
    last_change: u32,
}

impl TrackWriter {
    pub fn new(bounds: Bounds) -> Self {
        Self { bytes: Vec::new(), shown: bounds.blank_snapshot(), last_change: 0 }
    }

    /// Call for tick 0 and for every tick after it.
    pub fn note(&mut self, actual: &Snapshot, events: &[Event]) {
        if actual.tick > 0 {
            drift(&mut self.shown);
        }
        events.iter().for_each(|&event| self.write(Change::Event(event)));
        if actual.status.score > self.shown.status.score {
            self.write(Change::Points(actual.status.score - self.shown.status.score));
        }
        if actual.status != self.shown.status {
            self.write(Change::Status(actual.status));
        }
        for (entity, actual) in (0..).zip(&actual.entities) {
            let shown = self.shown.entities.get(usize::from(entity)).copied();
            if shown.is_none_or(|shown| shown.pose != actual.pose) {
                self.write(Change::Pose { entity, pose: actual.pose });
            }
            let shown = EntityView { pose: actual.pose, ..shown.unwrap_or_default() };
            if shown != *actual {
                self.write(course_between(entity, shown, *actual, self.shown.world));
            }
        }
    }

    pub fn finish(self) -> Arc<[u8]> {
        self.bytes.into()
    }

    fn write(&mut self, change: Change) {
        let entry: Entry = (self.shown.tick - self.last_change, change);
        self.bytes = super::file::append(std::mem::take(&mut self.bytes), &entry);
        self.last_change = self.shown.tick;
        apply(change, &mut self.shown);
    }
}

fn course_between(entity: u16, shown: EntityView, actual: EntityView, world: Point) -> Change {
    let slip = shown.at.way_to(actual.at, world);
    let overshoot = slip.x.unsigned_abs() as u16;
    match [true, false]
        .into_iter()
        .find(|&clockwise| turned(shown, clockwise, overshoot, world) == actual)
    {
        Some(clockwise) => Change::Turn { entity, clockwise, overshoot },
        None => Change::Course { entity, slip, velocity: actual.velocity, facing: actual.facing },
    }
}

/// Plays one leg's track. It needs no rules.
#[derive(Clone, Debug)]
pub struct Playback {
    track: Arc<[u8]>,
    bounds: Bounds,
    ticks: u32,
    read_to: usize,
    /// The next change, and the tick on which it is due.
    next: Option<Entry>,
    snapshot: Snapshot,
    events: Vec<Event>,
}

impl Playback {
    pub(super) fn new(track: Arc<[u8]>, bounds: Bounds, ticks: u32) -> Self {
        let (snapshot, events) = (bounds.blank_snapshot(), Vec::with_capacity(32));
        let mut playback = Self { track, bounds, ticks, read_to: 0, next: None, snapshot, events };
        playback.read_next();
        playback.apply_due();
        playback
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Moves on one tick. Returns whether there was one.
    pub fn step(&mut self) -> bool {
        self.events.clear();
        let has_more = self.snapshot.tick < self.ticks;
        if has_more {
            drift(&mut self.snapshot);
            self.apply_due();
        }
        has_more
    }

    pub fn seek(&mut self, tick: u32) {
        if tick < self.snapshot.tick {
            *self = Self::new(self.track.clone(), self.bounds, self.ticks);
        }
        while self.snapshot.tick < tick && self.step() {}
    }

    fn apply_due(&mut self) {
        while let Some((_, change)) = self.next.filter(|&(due, _)| due <= self.snapshot.tick) {
            apply(change, &mut self.snapshot);
            if let Change::Event(event) = change {
                self.events.push(event);
            }
            self.read_next();
        }
    }

    fn read_next(&mut self) {
        let read = postcard::take_from_bytes::<Entry>(&self.track[self.read_to..]).ok();
        self.read_to = self.track.len() - read.map_or(0, |(_, rest)| rest.len());
        self.next =
            read.map(|((wait, change), _)| (self.snapshot.tick.saturating_add(wait), change));
    }
}
