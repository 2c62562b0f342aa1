//! Decides what the cells are that nothing on a map names.

use skiffwick_core::maze::{Cell, CellSet, Grid, Tile};

use crate::mazes::foreign::marks::beside;

/// The blank cells that matter, and their likeliest meaning. Any others are quay.
pub struct Blanks {
    pub cells: Vec<Cell>,
    pub tile: Tile,
    /// Whether the other meaning is about as likely.
    pub is_doubtful: bool,
}

/// People paint the canals on solid ground, or the walls on open water, or both but for some cells.
pub fn judge(painted: &Grid<Option<Tile>>) -> Blanks {
    let extent = painted.extent();
    let has = |tile| painted.values().contains(&Some(tile));
    let blanks = extent.cells().filter(|&cell| painted[cell].is_none());
    let has_floor = has(Tile::Lantern) || has(Tile::Water);
    if !has(Tile::Quay) || !has_floor {
        let tile = if has(Tile::Quay) { Tile::Water } else { Tile::Quay };
        return Blanks { cells: blanks.collect(), tile, is_doubtful: false };
    }

    let is_water = |cell: Cell| painted[cell].is_some_and(Tile::is_navigable);
    let mut seen = CellSet::empty(extent);
    let mut cells: Vec<Cell> =
        blanks.filter(|&cell| beside(cell, extent).any(is_water) && seen.insert(cell)).collect();
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        cells.extend(beside(cell, extent).filter(|&it| painted[it].is_none() && seen.insert(it)));
        next += 1;
    }
    // Someone who paints the inner walls, and nearly all of the outer ones, leaves no wall blank.
    let is_quay = |cell: &Cell| painted[*cell] == Some(Tile::Quay);
    let inner_walls = extent.cells().filter(is_quay).any(|cell| !extent.is_on_edge(cell));
    let open_edge = cells.iter().filter(|&&cell| extent.is_on_edge(cell)).count();
    let is_corridor = inner_walls && open_edge * 5 < usize::from(extent.width + extent.height);
    Blanks {
        tile: if is_corridor { Tile::Water } else { Tile::Quay },
        is_doubtful: !cells.is_empty(),
        cells,
    }
}
