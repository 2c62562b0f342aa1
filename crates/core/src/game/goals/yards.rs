//! Shares the lanterns among a set piece's marks. A mark is done when its own are lit.

use std::sync::Arc;

use crate::geography::Geography;
use crate::maze::{Cell, Flood, Grid, Tile};
use crate::world::World;

/// For each cell, the mark that is nearest by water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Yards {
    marks: Arc<Grid<Option<Cell>>>,
    /// Each mark, with its lanterns.
    lanterns: Arc<[(Cell, Vec<Cell>)]>,
}

impl Yards {
    pub fn new(world: &mut World) -> Self {
        let (geography, flood) = (&world.geography, world.routes.flood(&world.canals));
        let marks = yard_marks(geography, flood);
        let mut lanterns: Vec<(Cell, Vec<Cell>)> =
            all_marks(geography).map(|mark| (mark, Vec::new())).collect();
        lanterns.sort_unstable();
        for cell in geography.extent().cells() {
            if let Some(Ok(yard)) =
                marks[cell].map(|mark| lanterns.binary_search_by_key(&mark, |it| it.0))
            {
                lanterns[yard].1.push(cell);
            }
        }
        Self { marks: Arc::new(marks), lanterns: lanterns.into() }
    }

    pub fn finish_lit_yards(&self, world: &mut World) {
        for (mark, lanterns) in self.lanterns.iter() {
            if world.is_live_mark(*mark)
                && lanterns.iter().all(|&cell| world.lights.spent.contains(cell))
            {
                world.finish_mark(*mark);
            }
        }
    }

    /// Whether this is a dark lantern that the present phase needs.
    pub fn needs(&self, cell: Cell, world: &World) -> bool {
        self.marks[cell].is_some_and(|mark| world.is_live_mark(mark)) && world.is_dark_lantern(cell)
    }
}

/// For each cell, the mark in whose yard it lies.
///
/// A yard spreads from the water beside its mark, and stops at any cell that is not a lantern.
pub fn yard_marks(geography: &Geography, flood: &mut Flood) -> Grid<Option<Cell>> {
    let mut marks = Grid::filled(geography.extent(), None);
    let all = all_marks(geography);
    let is_lantern = |&cell: &Cell| geography.tile(cell).is_lantern();
    let doorsteps = |mark| geography.maze().beside(mark).filter(is_lantern);
    all.clone().for_each(|mark| doorsteps(mark).for_each(|cell| marks[cell] = Some(mark)));
    let onward =
        |cell| geography.exits(cell).filter(move |way| is_lantern(&geography.neighbour(cell, way)));
    for reached in flood.spread(all.clone().flat_map(doorsteps), |from| onward(from.cell)) {
        for next in onward(reached.cell).iter().map(|way| geography.neighbour(reached.cell, way)) {
            marks[next] = marks[next].or(marks[reached.cell]);
        }
    }
    marks
}

fn all_marks(geography: &Geography) -> impl Iterator<Item = Cell> + Clone {
    geography.features().filter(|feature| Tile::MARKS.contains(&feature.0)).map(|feature| feature.1)
}
