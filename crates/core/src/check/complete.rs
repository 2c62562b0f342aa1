//! Turns a bare maze into a district that can be played.

use std::cmp::Reverse;

use super::burrows;
use super::inspect::needs_burrow;
use super::problem::{Cause, Problem};
use super::reach::Reach;
use crate::district::{District, HunterKind, HunterSpec};
use crate::maze::{Cell, CellSet, Flood, Maze, Tile};

const CELLS_PER_HUNTER: usize = 45;
const MOST_ADDED_HUNTERS: usize = 32;
/// The gentlest come first, so that a small maze gets only those.
const ROSTER: [HunterKind; 6] = {
    use HunterKind::*;
    [Carp, Carp, Pike, Eel, Crab, Otter]
};

/// What a maze file left unsaid. A missing start or burrow shows in the maze itself.
#[derive(Clone, Debug, Default)]
pub struct Gaps {
    /// Open water that gets a lantern if it is in reach.
    pub lanterns: Option<CellSet>,
    pub hunters: bool,
    pub par: bool,
}

/// Fills the gaps, adds a start and burrows if they are needed, and returns a note of each.
pub fn complete(district: &mut District, gaps: &Gaps) -> Vec<Problem> {
    let mut notes = Vec::new();
    let has_swimmers = needs_burrow(district);
    let wants_burrow = gaps.hunters || has_swimmers;
    let maze = &mut district.maze;

    if maze.find(Tile::Start).next().is_none() {
        let start = best_start(maze);
        notes.extend(place(maze, Tile::Start, start, Cause::AddedStart));
    }
    let Some(reach) = Reach::from_start(maze) else { return notes };
    let mut has_burrow = reach.has_burrow();
    let mut sites =
        if wants_burrow && !has_burrow { burrows::best_sites(&reach) } else { Vec::new() };
    let adds_hunters = gaps.hunters && !is_corridor_with(&reach, &sites);
    if !adds_hunters && !has_swimmers {
        sites.clear();
    }
    let mut water: Vec<Cell> = reach.cells().collect();
    has_burrow |= !sites.is_empty();
    notes.extend(place(maze, Tile::Burrow, sites, Cause::AddedBurrows));
    water.retain(|&cell| maze.tile(cell) != Tile::Burrow);

    if let Some(wanted) = &gaps.lanterns {
        let mut count = 0;
        for &cell in &water {
            if wanted.contains(cell) && maze.tile(cell) == Tile::Water {
                maze.set_tile(cell, Tile::Lantern);
                count += 1;
            }
        }
        notes.extend((count > 0).then(|| Cause::AddedLanterns(count).into()));
    }
    if adds_hunters && has_burrow {
        district.hunters = hunters_for(maze, &water);
        notes.push(Cause::AddedHunters(district.hunters.len()).into());
    } else if gaps.hunters && !adds_hunters {
        notes.push(Cause::NoRoomForHunters.into());
    }
    if gaps.par {
        district.par_seconds = par_for(&district.maze);
        notes.push(Cause::AddedPar(district.par_seconds).into());
    }
    notes
}

/// A par time in round seconds: enough to pass each lantern twice, and a little over.
pub fn par_for(maze: &Maze) -> u32 {
    let lanterns = maze.find_by(Tile::is_lantern).count() as u32;
    (lanterns * 2 / 5 + 5).next_multiple_of(5)
}

/// A burrow that takes a cell of water may cut the only loop.
fn is_corridor_with(reach: &Reach, burrows: &[Cell]) -> bool {
    if !burrows.iter().any(|&cell| reach.contains(cell)) {
        return reach.is_plain_corridor();
    }
    let mut maze = reach.maze.clone();
    burrows.iter().for_each(|&cell| maze.set_tile(cell, Tile::Burrow));
    Reach::from_start(&maze).is_some_and(|reach| reach.is_plain_corridor())
}

fn place(
    maze: &mut Maze,
    tile: Tile,
    cells: impl IntoIterator<Item = Cell>,
    note: Cause,
) -> Option<Problem> {
    note.at(cells.into_iter().inspect(|&cell| maze.set_tile(cell, tile)))
}

/// Towards the bottom left, as in contest mazes, and on open water rather than on a lantern.
fn best_start(maze: &Maze) -> Option<Cell> {
    let height = maze.extent().height;
    let candidates = main_water(maze)
        .into_iter()
        .filter(|&cell| maze.tile(cell) != Tile::Gate && maze.tile(cell).is_plain());
    candidates.min_by_key(|&cell| {
        let tile = maze.tile(cell);
        (tile != Tile::Water, tile != Tile::Lantern, cell.x + height - cell.y, cell)
    })
}

/// The body of water with the most lanterns or, failing that, the most cells.
fn main_water(maze: &Maze) -> Vec<Cell> {
    let mut flood = Flood::new(maze.extent());
    let mut seen = CellSet::empty(maze.extent());
    let bodies = maze.extent().cells().filter_map(|cell| {
        if !maze.tile(cell).is_navigable() || seen.contains(cell) {
            return None;
        }
        let body = flood.spread([cell], |from| maze.exits(from.cell)).map(|reached| reached.cell);
        Some(body.filter(|&cell| seen.insert(cell)).collect::<Vec<Cell>>())
    });
    let lanterns_in = |body: &[Cell]| body.iter().filter(|&&c| maze.tile(c).is_lantern()).count();
    bodies.min_by_key(|body| Reverse((lanterns_in(body), body.len()))).unwrap_or_default()
}

/// More water holds more hunters, but each needs a loop by which the skiff can get round it.
fn hunters_for(maze: &Maze, water: &[Cell]) -> Vec<HunterSpec> {
    let passages = water.iter().map(|&cell| maze.exits(cell).len() as usize).sum::<usize>() / 2;
    let loops = (passages + 1).saturating_sub(water.len());
    let count = (water.len() / CELLS_PER_HUNTER).min(loops).clamp(1, MOST_ADDED_HUNTERS);
    ROSTER.into_iter().cycle().take(count).map(HunterSpec::from).collect()
}
