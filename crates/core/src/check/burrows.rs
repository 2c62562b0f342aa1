//! Chooses places for burrows in a maze that has none, without lengthening any of the skiff's ways.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::reach::Reach;
use crate::maze::{Cell, Direction, Tile};

const CELLS_PER_BURROW: usize = 90;
const MOST_BURROWS: usize = 16;
/// The maze is cut into this many regions each way, with one burrow at most in each.
const REGIONS_ACROSS: u16 = 4;

/// A cell that could be a burrow.
#[derive(Clone, Copy)]
struct Site {
    cell: Cell,
    /// The water that it would open onto.
    mouth: Cell,
}

/// Sites that are spread out, and far from the start and the gates.
pub(super) fn best_sites(reach: &Reach) -> Vec<Cell> {
    let maze = reach.maze;
    let extent = maze.extent();
    let landmarks = maze.find(Tile::Start).chain(maze.find(Tile::Gate));
    let remoteness = maze.distances(landmarks);
    let rank = |site: &Site| (Reverse(remoteness[site.mouth]), site.cell);

    let mut best_in_region = BTreeMap::new();
    let mut consider = |site: Site| {
        let column = site.cell.x * REGIONS_ACROSS / extent.width;
        let row = site.cell.y * REGIONS_ACROSS / extent.height;
        let best = best_in_region.entry((column, row)).or_insert(site);
        *best = std::cmp::min_by_key(*best, site, rank);
    };
    let mut banks = bank_sites(reach).peekable();
    if banks.peek().is_some() {
        banks.for_each(&mut consider);
    } else {
        water_sites(reach).for_each(&mut consider);
    }

    let mut sites: Vec<Site> = best_in_region.into_values().collect();
    sites.sort_by_key(rank);
    let wanted = (reach.cells().count() / CELLS_PER_BURROW).clamp(1, MOST_BURROWS);
    sites.into_iter().take(wanted).map(|site| site.cell).collect()
}

/// Quay that has the skiff's water on exactly one side.
fn bank_sites(reach: &Reach) -> impl Iterator<Item = Site> {
    let maze = reach.maze;
    maze.find(Tile::Quay).filter_map(move |cell| {
        let open_sides =
            Direction::ALL.into_iter().filter(|&side| !maze.walls(cell).contains(side));
        let mut mouths =
            open_sides.map(|side| maze.neighbour(cell, side)).filter(|&next| reach.contains(next));
        let mouth = mouths.next()?;
        mouths.next().is_none().then_some(Site { cell, mouth })
    })
}

/// For a maze of thin walls, which has no quay: water that no shortest way passes through.
fn water_sites(reach: &Reach) -> impl Iterator<Item = Site> {
    let maze = reach.maze;
    let leads_nowhere = move |cell: Cell| {
        let mut onward = maze.exits(cell).iter().map(|way| maze.neighbour(cell, way));
        onward.all(|next| reach.steps[next] <= reach.steps[cell])
    };
    reach
        .cells()
        .filter(move |&cell| matches!(maze.tile(cell), Tile::Water | Tile::Lantern))
        .filter(move |&cell| leads_nowhere(cell))
        .map(|cell| Site { cell, mouth: cell })
}
