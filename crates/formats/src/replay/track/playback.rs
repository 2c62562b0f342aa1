//! Plays a track.

use std::sync::Arc;

use skiffwick_core::event::Event;
use skiffwick_core::snapshot::Snapshot;

use super::change::{Bounds, Change, Entry, apply, drift};
use super::v2;

/// Plays one stage's track. It needs no rules.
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
    pub(crate) fn new(track: Arc<[u8]>, bounds: Bounds, ticks: u32) -> Self {
        let (snapshot, events) = (bounds.blank_snapshot(), Vec::with_capacity(32));
        let mut playback = Self { track, bounds, ticks, read_to: 0, next: None, snapshot, events };
        playback.read_next();
        playback.apply_due();
        playback.events.clear();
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
        let read = v2::read(&self.track[self.read_to..]);
        self.read_to = self.track.len() - read.map_or(0, |(_, rest)| rest.len());
        self.next =
            read.map(|((wait, change), _)| (self.snapshot.tick.saturating_add(wait), change));
    }
}
