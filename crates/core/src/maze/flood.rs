//! Breadth-first search, which every question of distance by water goes through.

use super::{Cell, CellSet, Direction, Directions, Extent};

/// A cell that a flood has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub cell: Cell,
    pub steps: u32,
    /// The way that the flood left its source to get here. `None` at a source.
    pub first_step: Option<Direction>,
}

/// Reusable search memory. A search costs only as much as the cells it is asked for.
#[derive(Clone, Debug)]
pub struct Flood {
    extent: Extent,
    visited: CellSet,
    queue: Vec<Reached>,
}

impl Flood {
    pub fn new(extent: Extent) -> Self {
        Self { extent, visited: CellSet::empty(extent), queue: Vec::with_capacity(extent.area()) }
    }

    /// Yields cells nearest first, starting with the sources and leaving each by its `exits`.
    pub fn spread(
        &mut self,
        sources: impl IntoIterator<Item = Cell>,
        mut exits: impl FnMut(Reached) -> Directions,
    ) -> impl Iterator<Item = Reached> {
        for earlier in self.queue.drain(..) {
            self.visited.remove(earlier.cell);
        }
        for cell in sources {
            self.visit(Reached { cell, steps: 0, first_step: None });
        }
        (0..).map_while(move |next| {
            let from: Reached = *self.queue.get(next)?;
            for direction in exits(from).iter() {
                self.visit(Reached {
                    cell: self.extent.neighbour(from.cell, direction),
                    steps: from.steps + 1,
                    first_step: from.first_step.or(Some(direction)),
                });
            }
            Some(from)
        })
    }

    #[inline]
    fn visit(&mut self, reached: Reached) {
        if self.visited.insert(reached.cell) {
            self.queue.push(reached);
        }
    }
}
