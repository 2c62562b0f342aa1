//! Finds locks, levers, fuses and catfish that cannot do their job.

use super::problem::{Cause, Problem};
use super::reach::Reach;
use crate::limits::MAX_WORKS;
use crate::maze::{Cell, Tile};

pub fn problems(reach: &Reach) -> impl Iterator<Item = Problem> {
    let maze = reach.maze;
    let has_lever = maze.find(Tile::Lever).any(|lever| reach.contains(lever));
    let has_lock = maze.find_by(Tile::is_lock).next().is_some();
    let is_strung = |cell| matches!(maze.tile(cell), Tile::StringLantern | Tile::Wire);
    let limited = [Tile::Lighthouse, Tile::Fog, Tile::Ferry, Tile::Fuse, Tile::Duckling];
    [
        Cause::LocksWithoutLever.at(maze.find_by(Tile::is_lock).filter(|_| !has_lever)),
        Cause::LeversWithoutLock.at(maze.find(Tile::Lever).filter(|_| !has_lock)),
        Cause::FusesWithoutString
            .at(maze.find(Tile::Fuse).filter(|&fuse| !maze.beside(fuse).any(is_strung))),
        Cause::CatfishNeverWake.at(maze.find(Tile::CatfishBed).filter(|&bed| !reach.contains(bed))),
    ]
    .into_iter()
    .chain(limited.map(|tile| Cause::TooMany(tile).at(maze.find(tile).skip(MAX_WORKS))))
    .flatten()
}

/// Those that a skiff can light neither by rowing to them nor by a fuse.
pub fn lanterns_out_of_reach(reach: &Reach) -> Vec<Cell> {
    let maze = reach.maze;
    let mut beyond: Vec<Cell> =
        maze.find_by(Tile::is_lantern).filter(|&cell| !reach.contains(cell)).collect();
    if !beyond.is_empty() {
        let strung = reach.strung();
        beyond.retain(|&cell| !strung.contains(cell));
    }
    beyond
}
