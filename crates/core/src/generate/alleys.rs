//! Cuts alleys through the quay, so that no corridor is long enough to be a trap.

use super::lattice::Symmetry;
use super::plan::{Fill, Plan};
use crate::maze::{Cell, CellSet, Direction, Maze, Tile};
use crate::rng::Rng;

/// The most cells in a row that may have no side exit.
pub const LONGEST_CORRIDOR: usize = 10;
const LONGEST_ALLEY: usize = 5;

/// A straight way through the quay, from one lantern to another.
struct Alley {
    from: Cell,
    way: Direction,
    cells: Vec<Cell>,
    to: Cell,
}

/// Gives a side exit to each corridor of more than `longest` cells that has room for one. Returns the alleys.
pub fn cut(plan: &mut Plan, longest: usize, fills: &[Fill], rng: &mut Rng) -> Vec<Vec<Cell>> {
    let extent = plan.maze.extent();
    let (mut done, mut alleys) = (CellSet::empty(extent), Vec::new());
    for cell in extent.cells() {
        while !done.contains(cell) {
            let corridor = corridor(&plan.maze, cell);
            let best = (corridor.len() > longest).then(|| best_alley(plan, &corridor, rng));
            let Some(alley) = best.flatten() else {
                corridor.into_iter().for_each(|cell| _ = done.insert(cell));
                break;
            };
            let fill = rng.pick(fills).copied().unwrap_or(Fill::Lanterns);
            let twin = twin(plan, &alley);
            alleys.push(dig(plan, alley, fill));
            if let Some(twin) = twin.and_then(|(from, way)| survey(plan, from, way)) {
                alleys.push(dig(plan, twin, fill));
            }
        }
    }
    alleys
}

/// The cells with just two exits that run on from this one, in order. None, if it is not one of them.
pub fn corridor(maze: &Maze, cell: Cell) -> Vec<Cell> {
    let is_narrow = |cell| maze.exits(cell).len() == 2;
    if !is_narrow(cell) {
        return Vec::new();
    }
    let mut cells = vec![cell];
    for mut way in maze.exits(cell).iter() {
        cells.reverse();
        let mut at = maze.neighbour(cell, way);
        while is_narrow(at) {
            if at == cell {
                return cells;
            }
            cells.push(at);
            way = maze.exits(at).without(way.opposite()).first().unwrap_or(way);
            at = maze.neighbour(at, way);
        }
    }
    cells
}

/// Short, near the middle, and leading somewhere else. One that ends at a junction would make a long sight line.
fn best_alley(plan: &Plan, corridor: &[Cell], rng: &mut Rng) -> Option<Alley> {
    let starts = corridor.iter().enumerate();
    let alleys = starts.flat_map(|(place, &from)| {
        Direction::ALL.into_iter().filter_map(move |way| Some((place, survey(plan, from, way)?)))
    });
    let cost = |(place, alley): &(usize, Alley)| {
        let crowding = [alley.from, alley.to].map(|end| {
            let near = plan.maze.beside(end).chain([end]);
            near.filter(|&cell| plan.maze.exits(cell).len() > 2).count()
        });
        place.abs_diff(corridor.len() / 2)
            + alley.cells.len()
            + 3 * (crowding[0] + crowding[1])
            + 6 * usize::from(corridor.contains(&alley.to))
            + rng.below(3) as usize
    };
    alleys.min_by_key(cost).map(|(_, alley)| alley)
}

fn survey(plan: &Plan, from: Cell, way: Direction) -> Option<Alley> {
    let maze = &plan.maze;
    let is_free = |cell: &Cell| {
        let flanks = [way.clockwise(), way.clockwise().opposite()];
        maze.tile(*cell) == Tile::Quay
            && !maze.extent().is_on_edge(*cell)
            && !plan
                .sites
                .tower
                .is_some_and(|it| it.x.abs_diff(cell.x) < 3 && it.y.abs_diff(cell.y) < 2)
            && flanks.iter().all(|&side| maze.tile(maze.neighbour(*cell, side)) == Tile::Quay)
    };
    let ahead = std::iter::successors(Some(from), |&cell| Some(maze.neighbour(cell, way)));
    let cells: Vec<Cell> = ahead.skip(1).take(LONGEST_ALLEY).take_while(is_free).collect();
    let to = maze.neighbour(*cells.last()?, way);
    [from, to].iter().all(|&end| maze.tile(end) == Tile::Lantern).then_some(Alley {
        from,
        way,
        cells,
        to,
    })
}

fn twin(plan: &Plan, &Alley { from, way, .. }: &Alley) -> Option<(Cell, Direction)> {
    let extent = plan.maze.extent();
    let (x, y) = (extent.width - 1 - from.x, extent.height - 1 - from.y);
    match plan.symmetry {
        Symmetry::None => None,
        Symmetry::Mirror if way.is_horizontal() => Some((Cell::new(x, from.y), way.opposite())),
        Symmetry::Mirror => Some((Cell::new(x, from.y), way)),
        Symmetry::HalfTurn => Some((Cell::new(x, y), way.opposite())),
    }
}

fn dig(plan: &mut Plan, alley: Alley, fill: Fill) -> Vec<Cell> {
    (0..=alley.cells.len()).fold(alley.from, |at, _| plan.dig(at, alley.way, fill));
    alley.cells
}
