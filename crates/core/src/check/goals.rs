//! Finds goals that cannot be met.

use super::problem::{Cause, Problem};
use super::reach::Reach;
use crate::district::{District, HunterKind};
use crate::goal::{Goal, SetPiece};
use crate::maze::{Cell, CellSet, Direction, Flood, Maze, Tile, barge_route, on_wheel};

/// Grandmother Pike needs a straight of this many cells to charge down.
const SHORTEST_LANE: usize = 3;

/// Whether a district can hold only one of these: a barge, a watch clock or a centrepiece.
pub const fn is_unique(tile: Tile) -> bool {
    !matches!(Goal::set_by(tile), None | Some(Goal::Ducklings | Goal::SlipOut))
}

pub fn problems(district: &District, reach: &Reach) -> Vec<Problem> {
    let (maze, goal) = (reach.maze, Goal::of(reach.maze));
    let setters: Vec<Cell> = maze.find_by(|tile| Goal::set_by(tile).is_some()).collect();
    let is_extra =
        |&cell: &Cell| is_unique(maze.tile(cell)) || Goal::set_by(maze.tile(cell)) != Some(goal);
    if let Some(mixed) = Cause::MixedGoals.at(setters.iter().copied().skip(1).filter(is_extra)) {
        return vec![mixed];
    }
    let has_gate = maze.find(Tile::Gate).next().is_some();
    let has_moths = maze.find(Tile::MothRoost).next().is_some()
        || district.hunters.iter().any(|it| it.kind == HunterKind::Moth);
    let setters = setters.into_iter();
    let found = match goal {
        Goal::SetPiece(piece) => return set_piece_problems(piece, reach),
        Goal::Escort | Goal::Ducklings if !has_gate => Cause::GoalNeedsGate.at(setters),
        Goal::Escort => Cause::BargeHasNoWay.at(setters.filter(|&barge| {
            barge_route(maze, barge)
                .is_none_or(|route| route.iter().any(|&cell| !reach.contains(cell)))
        })),
        Goal::Ducklings | Goal::SlipOut => {
            Cause::GoalOutOfReach.at(setters.filter(|&cell| !reach.contains(cell)))
        }
        Goal::Vigil => Cause::VigilWithoutMoths.at(setters.filter(|_| !has_moths)),
        Goal::LightEveryLantern => None,
    };
    found.into_iter().chain(Cause::MarksWithoutSetPiece.at(marks(maze))).collect()
}

fn marks(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.find_by(|tile| Tile::MARKS.contains(&tile))
}

fn set_piece_problems(piece: SetPiece, reach: &Reach) -> Vec<Problem> {
    let maze = reach.maze;
    let Some(centre) = maze.find(piece.centrepiece()).next() else { return Vec::new() };
    let is_lantern = |cell: Cell| maze.tile(cell).is_lantern() && reach.contains(cell);
    let mut by_lanterns = CellSet::empty(maze.extent());
    let onward = |cell| maze.exits(cell).filter(|way| is_lantern(maze.neighbour(cell, way)));
    for reached in Flood::new(maze.extent())
        .spread(maze.beside(centre).filter(|&it| is_lantern(it)), |from| onward(from.cell))
    {
        by_lanterns.insert(reached.cell);
    }
    let has_lane = |post: Cell, way: Direction| {
        let next = |&cell: &Cell| maze.exits(cell).contains(way).then(|| maze.neighbour(cell, way));
        let first = maze.neighbour(post, way);
        is_lantern(first)
            && std::iter::successors(Some(first), next).nth(SHORTEST_LANE - 1).is_some()
    };
    let can_be_done = |&mark: &Cell| match piece {
        SetPiece::GrandmotherPike => Direction::ALL.into_iter().any(|way| has_lane(mark, way)),
        SetPiece::MothQueen => reach.is_beside(mark),
        SetPiece::Storm => reach.is_beside(mark) && reach.is_beside(centre),
        SetPiece::GreatWheel | SetPiece::OldWhiskers => maze.beside(mark).any(is_lantern),
        SetPiece::LongFrost => maze.beside(mark).any(|cell| by_lanterns.contains(cell)),
    };
    let missing = Tile::MARKS.into_iter().filter(|&mark| maze.find(mark).next().is_none());
    let is_water = |cell: Option<Cell>| cell.is_some_and(|cell| maze.tile(cell).is_navigable());
    let lacks_room = piece == SetPiece::GreatWheel
        && !(1..=2).flat_map(|ring| on_wheel(maze, centre, ring)).all(is_water);
    missing
        .map(|mark| Problem { cause: Cause::NoMarks(mark), cells: vec![centre] })
        .chain(Cause::NoRoomForWheel.at(lacks_room.then_some(centre)))
        .chain(Cause::GoalOutOfReach.at(marks(maze).filter(|mark| !can_be_done(mark))))
        .collect()
}
