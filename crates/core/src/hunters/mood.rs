//! How light rouses a hunter, and how it settles again.

use serde::Serialize;

use crate::geometry::NEVER;
use crate::maze::Cell;
use crate::tuning::Tuning;

/// How awake a hunter is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Mood {
    /// Slow, and unable to find a skiff.
    #[default]
    Drowsy,
    /// The start of being roused: it holds still, as a warning.
    Startled { since: u32, until: u32 },
    /// Faster than a skiff, and making for it or for a candle.
    Roused,
    /// It has lost its quarry, goes to where that was, and looks about.
    Searching,
}

impl Mood {
    /// The speed in this mood of a hunter whose own is `cruising`. Both are percent of the skiff's.
    pub fn speed(self, cruising: u32, tuning: &Tuning) -> u32 {
        let share = |percent: u32| (cruising * tuning.hunter_pace * percent / 10_000).max(1);
        match self {
            Self::Drowsy => share(tuning.drowsy_pace),
            Self::Startled { .. } => 0,
            Self::Roused => {
                share(tuning.roused_pace).max(tuning.roused_slowest).min(tuning.roused_fastest)
            }
            Self::Searching => share(100).min(tuning.roused_fastest),
        }
    }
}

/// What a hunter has seen, and is making for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Quarry {
    pub cell: Cell,
    /// Where it steers while it chases: `cell`, or somewhere ahead of that.
    pub aim: Cell,
    /// It is a candle, a flame or another hunter, and not a skiff.
    pub is_decoy: bool,
}

impl Quarry {
    pub fn skiff(cell: Cell) -> Self {
        Self { cell, aim: cell, is_decoy: false }
    }

    pub fn decoy(cell: Cell) -> Self {
        Self { cell, aim: cell, is_decoy: true }
    }
}

/// A hunter's mood, with its cause and its timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Attention {
    pub mood: Mood,
    pub quarry: Quarry,
    /// When the mood passes, unless the quarry is seen again.
    until: u32,
}

impl Default for Attention {
    fn default() -> Self {
        Self { mood: Mood::Drowsy, quarry: Quarry::default(), until: NEVER }
    }
}

impl Attention {
    pub fn see(&mut self, quarry: Quarry, now: u32, tuning: &Tuning) {
        self.quarry = quarry;
        match self.mood {
            Mood::Drowsy => {
                let until = now + tuning.rouse_warning;
                (self.mood, self.until) = (Mood::Startled { since: now, until }, until);
            }
            Mood::Startled { .. } => {}
            Mood::Roused | Mood::Searching => {
                (self.mood, self.until) = (Mood::Roused, now + tuning.lose_sight)
            }
        }
    }

    /// Moves on to the next mood if it is time. Returns whether it did.
    #[inline]
    pub fn update(&mut self, now: u32, tuning: &Tuning) -> bool {
        if now < self.until {
            return false;
        }
        (self.mood, self.until) = match self.mood {
            Mood::Startled { .. } => (Mood::Roused, now + tuning.lose_sight),
            Mood::Roused => (Mood::Searching, now + tuning.search_time),
            Mood::Searching | Mood::Drowsy => (Mood::Drowsy, NEVER),
        };
        true
    }

    /// Searches for at least this many more ticks, as when it is on a trail.
    pub fn keep_searching(&mut self, now: u32, ticks: u32) {
        if self.mood == Mood::Searching {
            self.until = self.until.max(now + ticks);
        }
    }

    /// The cell that it is making for, if any.
    pub fn target(&self) -> Option<Cell> {
        match self.mood {
            Mood::Drowsy => None,
            Mood::Startled { .. } | Mood::Roused => Some(self.quarry.aim),
            Mood::Searching => Some(self.quarry.cell),
        }
    }

    /// Whether it stops here, to look about or to stare at a candle.
    pub fn stops_at(&self, cell: Cell) -> bool {
        self.target() == Some(cell) && (self.mood == Mood::Searching || self.quarry.is_decoy)
    }
}
