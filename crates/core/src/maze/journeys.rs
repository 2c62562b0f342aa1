//! A search that knows how locks and catfish open, which a plain flood does not.

use std::collections::VecDeque;

use super::{Cell, CellSet, Maze, Tile};

/// A shortest way to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub cell: Cell,
    pub steps: u32,
    /// The first cell on the way at which the skiff must throw a lever, or wait for a way to open.
    pub first_stop: Option<Cell>,
    is_thrown: bool,
}

/// Everywhere that a skiff can get to, nearest first. A cell may come twice, once for each way that
/// the levers stand. `is_closed` gives the cells other than locks that are closed for now.
pub fn journeys(
    maze: &Maze,
    start: Cell,
    is_thrown: bool,
    is_closed: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = Journey> {
    let mut visited = [(); 2].map(|()| CellSet::empty(maze.extent()));
    visited[usize::from(is_thrown)].insert(start);
    let mut queue =
        VecDeque::from([Journey { cell: start, steps: 0, first_stop: None, is_thrown }]);
    std::iter::from_fn(move || {
        let from = queue.pop_front()?;
        let mut visit = |next: Journey| {
            if visited[usize::from(next.is_thrown)].insert(next.cell) {
                queue.push_back(next);
            }
        };
        let (here, stopping) = (maze.tile(from.cell), from.first_stop.or(Some(from.cell)));
        for cell in maze.exits(from.cell).iter().map(|way| maze.neighbour(from.cell, way)) {
            let tile = maze.tile(cell);
            let must_wait = !tile.is_lock() && is_closed(cell);
            // Only a lantern beside it wakes a catfish.
            let stays_asleep = must_wait && tile == Tile::CatfishBed && !here.is_lantern();
            if !tile.is_shut(from.is_thrown) && !stays_asleep {
                let first_stop = if must_wait { stopping } else { from.first_stop };
                visit(Journey { cell, steps: from.steps + 1, first_stop, ..from });
            }
        }
        if here == Tile::Lever {
            visit(Journey { is_thrown: !from.is_thrown, first_stop: stopping, ..from });
        }
        Some(from)
    })
}
