//! Which way a bridge or a lock must lie.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::{Cell, Direction};

use crate::scene::space::Heading;

/// The way that the canal runs through a cell.
pub fn course(chart: &Chart, cell: Cell) -> Heading {
    let count = |is_level| chart.exits(cell).filter(|way| way.is_horizontal() == is_level).len();
    if count(true) >= count(false) { Direction::Right } else { Direction::Down }.into()
}
