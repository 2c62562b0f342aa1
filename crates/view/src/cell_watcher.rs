//! Finds what has changed in a set of cells from one tick to the next.

use skiffwick_core::maze::{Cell, CellSet, Extent};

/// Remembers a [`CellSet`], and reports the cells that have entered or left it since.
#[derive(Debug, Default)]
pub struct CellWatcher {
    extent: Extent,
    known: Vec<u64>,
}

impl CellWatcher {
    /// Starts from the empty set.
    pub fn new(extent: Extent) -> Self {
        Self { extent, known: CellSet::empty(extent).words().to_vec() }
    }

    /// Calls `on_change` with each changed cell, and whether it is now in the set.
    pub fn update(&mut self, cells: &CellSet, mut on_change: impl FnMut(Cell, bool)) {
        if self.known == cells.words() {
            return;
        }
        for (index, (known, &word)) in self.known.iter_mut().zip(cells.words()).enumerate() {
            let mut changed = std::mem::replace(known, word) ^ word;
            while changed != 0 {
                let bit = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                on_change(self.extent.cell_at(index * 64 + bit), word & (1 << bit) != 0);
            }
        }
    }
}
