//! A short memory of what happened in which cell: the wake, and freshly lit lanterns.

use serde::Serialize;

use crate::maze::Cell;

/// More than a skiff passes while its wake lasts.
const CAPACITY: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Note<T> {
    cell: Cell,
    tick: u32,
    value: T,
}

/// A ring buffer of notes about cells, so that the state's size does not depend on the maze's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Recent<T> {
    notes: [Option<Note<T>>; CAPACITY],
    next: usize,
}

impl<T: Copy> Recent<T> {
    pub const EMPTY: Self = Self { notes: [None; CAPACITY], next: 0 };

    pub fn note(&mut self, cell: Cell, tick: u32, value: T) {
        self.notes[self.next] = Some(Note { cell, tick, value });
        self.next = (self.next + 1) % CAPACITY;
    }

    /// The newest note about this cell that is no older than `since`.
    pub fn find(&self, cell: Cell, since: u32) -> Option<T> {
        let newest_first =
            (1..=CAPACITY).map_while(|age| self.notes[(self.next + CAPACITY - age) % CAPACITY]);
        newest_first
            .take_while(|note| note.tick >= since)
            .find(|note| note.cell == cell)
            .map(|note| note.value)
    }
}
