//! Places the starts, the gate, the bells and the burrows.

use super::plan::Sites;
use crate::limits::MAX_HUNTERS;
use crate::maze::{Cell, Direction, Maze, Tile};
use crate::rng::Rng;

const LANTERNS_A_BELL: usize = 70;
const LANTERNS_A_BURROW: usize = 60;
/// Each thing goes on the loneliest of this many places tried, which spreads them at a fixed cost.
const PLACES_TRIED: usize = 12;
const NEIGHBOURS_HEEDED: usize = 6;

pub fn place(maze: &mut Maze, sites: &Sites, rng: &mut Rng) {
    let extent = maze.extent();
    let lanterns: Vec<Cell> = maze.find(Tile::Lantern).collect();
    let is_clear_of_culverts = |cell: &Cell| {
        (-1..=1).all(|right| {
            extent.offset(*cell, right, -1).is_some_and(|it| maze.tile(it) == Tile::Quay)
        })
    };
    let along = |y: u16| lanterns.iter().copied().filter(move |cell| cell.y == y);

    let wanted_x = extent.width * (1 + rng.below(3) as u16) / 4;
    let below_gate =
        along(1).filter(is_clear_of_culverts).min_by_key(|cell| cell.x.abs_diff(wanted_x));
    let gate = Cell::new(below_gate.map_or(1, |cell| cell.x), 0);
    maze.set_tile(gate, Tile::Gate);
    let mut berths: Vec<Cell> = along(extent.height - 2).collect();
    let first =
        berths.iter().map(|cell| cell.x).min_by_key(|x| x.abs_diff(extent.width - 1 - wanted_x));
    berths.sort_by_key(|cell| first.map(|x| cell.x.abs_diff(x)));
    berths.truncate(2);
    berths.iter().for_each(|&berth| maze.set_tile(berth, Tile::Start));

    let mut taken = berths.clone();
    // A bell would break a string.
    let is_free = |cell: &Cell| !sites.strings.iter().any(|string| string.contains(cell));
    let corners: Vec<Cell> =
        maze.find(Tile::Lantern).filter(|&cell| is_bend(maze, cell)).filter(is_free).collect();
    scatter(maze, Tile::Bell, &corners, 1 + lanterns.len() / LANTERNS_A_BELL, &mut taken, rng);

    let mut banks = far_banks(maze, berths.into_iter().chain([gate]));
    banks.retain(|&bank| sites.tower != Some(bank));
    let burrows = (1 + lanterns.len() / LANTERNS_A_BURROW).min(MAX_HUNTERS);
    scatter(maze, Tile::Burrow, &banks, burrows, &mut vec![gate], rng);
}

fn is_bend(maze: &Maze, cell: Cell) -> bool {
    let exits = maze.exits(cell);
    exits.len() == 2 && exits.filter(Direction::is_horizontal).len() == 1
}

/// Quay with water on exactly one side, at least half as far from the havens as any is.
pub fn far_banks(maze: &Maze, havens: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let steps = maze.distances(havens);
    let remoteness = |bank: Cell| {
        let mut beside =
            Direction::ALL.into_iter().filter_map(|way| steps[maze.neighbour(bank, way)]);
        beside.next().filter(|_| beside.next().is_none()).map(|steps| (bank, steps))
    };
    let banks: Vec<(Cell, u32)> = maze.find(Tile::Quay).filter_map(remoteness).collect();
    let furthest = banks.iter().map(|bank| bank.1).max().unwrap_or(0);
    let far_enough = (furthest / 2).clamp(furthest.min(4), 12);
    banks.into_iter().filter(|bank| bank.1 >= far_enough).map(|bank| bank.0).collect()
}

fn scatter(
    maze: &mut Maze,
    tile: Tile,
    places: &[Cell],
    count: usize,
    taken: &mut Vec<Cell>,
    rng: &mut Rng,
) {
    for _ in 0..count {
        let loneliness = |place: &Cell| {
            let neighbours = taken.iter().rev().take(NEIGHBOURS_HEEDED);
            neighbours.map(|other| place.x.abs_diff(other.x) + place.y.abs_diff(other.y)).min()
        };
        let tried = (0..PLACES_TRIED).filter_map(|_| rng.pick(places).copied());
        if let Some(place) = tried.max_by_key(loneliness) {
            maze.set_tile(place, tile);
            taken.push(place);
        }
    }
}
