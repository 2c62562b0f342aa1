//! Shares the lanterns among a set piece's marks. A mark is done when its own are lit.

use std::sync::Arc;

use crate::chart::Chart;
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
        let (chart, flood) = (&world.chart, world.routes.flood(&world.canals));
        let marks = yard_marks(chart, flood);
        let mut lanterns: Vec<(Cell, Vec<Cell>)> =
            all_marks(chart).map(|mark| (mark, Vec::new())).collect();
        lanterns.sort_unstable();
        for cell in chart.extent().cells() {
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
pub fn yard_marks(chart: &Chart, flood: &mut Flood) -> Grid<Option<Cell>> {
    let mut marks = Grid::filled(chart.extent(), None);
    let all = all_marks(chart);
    let is_lantern = |&cell: &Cell| chart.tile(cell).is_lantern();
    let doorsteps = |mark| chart.maze().beside(mark).filter(is_lantern);
    all.clone().for_each(|mark| doorsteps(mark).for_each(|cell| marks[cell] = Some(mark)));
    let onward =
        |cell| chart.exits(cell).filter(move |way| is_lantern(&chart.neighbour(cell, way)));
    for reached in flood.spread(all.clone().flat_map(doorsteps), |from| onward(from.cell)) {
        for next in onward(reached.cell).iter().map(|way| chart.neighbour(reached.cell, way)) {
            marks[next] = marks[next].or(marks[reached.cell]);
        }
    }
    marks
}

fn all_marks(chart: &Chart) -> impl Iterator<Item = Cell> + Clone {
    chart.features().filter(|feature| Tile::MARKS.contains(&feature.0)).map(|feature| feature.1)
}
