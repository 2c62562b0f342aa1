//! Writes a track, one tick at a time.

use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::snapshot::{EntityView, Snapshot};

use super::change::{Bounds, Change, apply, drift, turned};
use super::v2;

/// Several minutes of play. Reserved so that ticks do not allocate.
const USUAL_BYTES: usize = 128 << 10;

/// A point between two ticks, to which a track can be cut back.
#[derive(Clone, Copy, Debug)]
pub struct TrackPosition {
    length: usize,
    last_change: u32,
}

/// A track that is being recorded.
#[derive(Clone, Debug)]
pub struct TrackWriter {
    bytes: Vec<u8>,
    /// What a reader would be showing.
    shown: Snapshot,
    last_change: u32,
}

impl TrackWriter {
    pub fn new(bounds: Bounds) -> Self {
        Self {
            bytes: Vec::with_capacity(USUAL_BYTES),
            shown: bounds.blank_snapshot(),
            last_change: 0,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn position(&self) -> TrackPosition {
        TrackPosition { length: self.bytes.len(), last_change: self.last_change }
    }

    /// `snapshot` is the last that was written before that position.
    pub fn truncate(&mut self, position: TrackPosition, snapshot: &Snapshot) {
        self.bytes.truncate(position.length);
        self.last_change = position.last_change;
        self.shown.copy_from(snapshot);
    }

    /// Call for tick 0 and for every tick after it.
    pub fn write_tick(&mut self, actual: &Snapshot, events: &[Event]) {
        if actual.tick > 0 {
            drift(&mut self.shown);
        } else {
            // A district may open with lanterns lit and cells closed, of which no event tells.
            actual
                .spent
                .iter()
                .for_each(|cell| self.write(Change::Event(Event::LanternLit { cell, streak: 0 })));
            actual
                .closed
                .iter()
                .for_each(|cell| self.write(Change::Event(Event::CellClosed { cell })));
        }
        if let Some(goal) = actual.goal.filter(|_| actual.goal != self.shown.goal) {
            self.write(Change::Goal(goal.into()));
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

    fn write(&mut self, change: Change) {
        v2::write(&mut self.bytes, (self.shown.tick - self.last_change, change));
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
        None => Change::Course {
            entity,
            slip: slip.into(),
            velocity: actual.velocity.into(),
            facing: actual.facing.into(),
        },
    }
}
