//! How far each cell is from the start.

use std::borrow::Cow;

use crate::goal::Goal;
use crate::maze::{Cell, CellSet, Flood, Grid, Maze, Tile, journeys, lantern_string, on_wheel};

/// A string may wake a catfish that lies before the fuse of another. Each link of such a chain
/// takes a search, so only this many are followed.
const LONGEST_CHAIN: usize = 8;

/// The water that the skiff can get to, and how far each cell of it is from the start.
pub struct Reach<'a> {
    pub maze: &'a Maze,
    pub steps: Grid<Option<u32>>,
}

impl<'a> Reach<'a> {
    pub fn from_start(maze: &'a Maze) -> Option<Self> {
        let start = maze.find(Tile::Start).next()?;
        let canals = without_deck(maze);
        let search = |woken: &CellSet| {
            let is_asleep = |cell| maze.tile(cell) == Tile::CatfishBed && !woken.contains(cell);
            let mut steps = Grid::filled(maze.extent(), None);
            for journey in journeys(&canals, start, false, is_asleep) {
                steps[journey.cell].get_or_insert(journey.steps);
            }
            Self { maze, steps }
        };
        let mut woken = CellSet::empty(maze.extent());
        let mut reach = search(&woken);
        for _ in 0..LONGEST_CHAIN {
            if !reach.wake_from_afar(&mut woken) {
                break;
            }
            reach = search(&woken);
        }
        Some(reach)
    }

    /// Adds the catfish that wake by a lantern which no skiff rows to: one on a string, or in a town
    /// that is lit already. Returns whether there are any more.
    fn wake_from_afar(&self, woken: &mut CellSet) -> bool {
        let maze = self.maze;
        let beds: Vec<Cell> =
            maze.find(Tile::CatfishBed).filter(|&bed| !self.contains(bed)).collect();
        if beds.is_empty() {
            return false;
        }
        let (strung, is_all_lit) = (self.strung(), Goal::of(maze) == Goal::SlipOut);
        let is_lit = |cell| maze.tile(cell).is_lantern() && (is_all_lit || strung.contains(cell));
        let wakes =
            |&bed: &Cell| maze.exits(bed).iter().any(|way| is_lit(maze.neighbour(bed, way)));
        beds.into_iter().filter(wakes).filter(|&bed| woken.insert(bed)).count() > 0
    }

    /// The lanterns and wire that catch from the fuses in reach.
    pub fn strung(&self) -> CellSet {
        let maze = self.maze;
        let fuses = maze.find(Tile::Fuse).filter(|&fuse| self.contains(fuse));
        let mut strung = CellSet::empty(maze.extent());
        for reached in lantern_string(maze, fuses, &mut Flood::new(maze.extent())) {
            strung.insert(reached.cell);
        }
        strung
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.steps[cell].is_some()
    }

    /// Whether a skiff can get to the water on some side of this cell.
    pub fn is_beside(&self, cell: Cell) -> bool {
        self.maze.beside(cell).any(|next| self.contains(next))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.maze.extent().cells().filter(|&cell| self.contains(cell))
    }

    /// Steps from the start to the nearest water that this burrow opens onto.
    pub fn steps_out_of(&self, burrow: Cell) -> Option<u32> {
        let ways = self.maze.exits(burrow).iter();
        ways.filter_map(|way| self.steps[self.maze.neighbour(burrow, way)]).min()
    }

    /// Whether the water is one line with two ends, so that nothing gets past a swimmer: it has no
    /// loop, no side turning and no bell.
    pub fn is_plain_corridor(&self) -> bool {
        let ways = |cell| self.maze.exits(cell).len();
        self.cells().all(|cell| ways(cell) <= 2 && self.maze.tile(cell) != Tile::Bell)
            && self.cells().any(|cell| ways(cell) < 2)
    }

    pub fn has_burrow(&self) -> bool {
        self.maze.find(Tile::Burrow).any(|burrow| self.steps_out_of(burrow).is_some())
    }
}

/// The outer ring of the great wheel is deck, and never opens but for the door in each side.
fn without_deck(maze: &Maze) -> Cow<'_, Maze> {
    let mut canals = Cow::Borrowed(maze);
    if let Some(hub) = maze.find(Tile::WheelHub).next() {
        let deck = on_wheel(maze, hub, 2).flatten().filter(|it| it.x != hub.x && it.y != hub.y);
        deck.for_each(|cell| canals.to_mut().set_tile(cell, Tile::Quay));
    }
    canals
}
