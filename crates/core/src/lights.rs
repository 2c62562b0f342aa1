//! Which lanterns are lit, and since when.

use serde::Serialize;

use crate::maze::{Cell, CellSet, Extent};
use crate::recent::Recent;

/// When a skiff is seen. Anything but the usual is only for measuring how much light matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Visibility {
    #[default]
    Usual,
    Never,
    Always,
}

impl Visibility {
    pub const ALL: [Self; 3] = [Self::Usual, Self::Never, Self::Always];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Never => "never",
            Self::Always => "always",
        }
    }
}

/// The state of a district's lanterns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Lights {
    /// Lit lanterns, and also taken bells and keys, and marks that are done.
    pub spent: CellSet,
    /// Lanterns that have been put out, and so pay nothing when they are lit again.
    pub snuffed: CellSet,
    /// The tick after which each of the latest lanterns shows a skiff.
    fresh: Recent<u32>,
    dark_count: u32,
}

impl Lights {
    pub fn all_dark(extent: Extent, lantern_count: u32) -> Self {
        Self {
            spent: CellSet::empty(extent),
            snuffed: CellSet::empty(extent),
            fresh: Recent::EMPTY,
            dark_count: lantern_count,
        }
    }

    pub fn dark_count(&self) -> u32 {
        self.dark_count
    }

    /// Returns whether the lantern was dark. It shows nobody for `fresh_ticks`.
    pub fn light(&mut self, lantern: Cell, now: u32, fresh_ticks: u32) -> bool {
        let was_dark = self.spent.insert(lantern);
        if was_dark {
            self.fresh.note(lantern, now, now + fresh_ticks);
            self.dark_count -= 1;
        }
        was_dark
    }

    /// Returns whether the lantern was lit.
    pub fn snuff(&mut self, lantern: Cell) -> bool {
        let was_lit = self.spent.contains(lantern);
        self.spent.remove(lantern);
        if was_lit {
            self.snuffed.insert(lantern);
        }
        self.dark_count += u32::from(was_lit);
        was_lit
    }

    /// The tick after which a lit lantern shows a skiff in its cell.
    pub fn shows_after(&self, lantern: Cell) -> u32 {
        self.fresh.find(lantern, 0).unwrap_or(0)
    }
}
