//! Undo and redo by whole copies, which no new kind of edit can get wrong.

use std::collections::VecDeque;

use skiffwick_core::district::District;

const MAX_STEPS: usize = 1000;
/// At two bytes a cell, this holds the copies to 32 MiB however large the maze.
const MAX_CELLS: usize = 16 << 20;

/// The district at one point in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub district: District,
    /// How many times the player had started anew by then. Each start has its own file.
    pub start: usize,
}

/// The undo and redo stacks.
#[derive(Default)]
pub struct History {
    past: VecDeque<Version>,
    future: Vec<Version>,
}

impl History {
    pub fn record(&mut self, before: Version) {
        self.future.clear();
        self.past.push_back(before);
        let cells = |past: &VecDeque<Version>| -> usize {
            past.iter().map(|version| version.district.maze.extent().area()).sum()
        };
        while self.past.len() > MAX_STEPS || cells(&self.past) > MAX_CELLS {
            self.past.pop_front();
        }
    }

    /// What an undo would bring back.
    pub fn latest(&self) -> Option<&Version> {
        self.past.back()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: &mut Version) {
        self.future.extend(self.past.pop_back().map(|past| std::mem::replace(present, past)));
    }

    pub fn redo(&mut self, present: &mut Version) {
        self.past.extend(self.future.pop().map(|future| std::mem::replace(present, future)));
    }
}
