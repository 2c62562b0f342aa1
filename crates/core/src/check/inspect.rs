//! Finds what is wrong with a district.

use super::problem::{Cause, Problem, Severity};
use super::reach::Reach;
use super::{goals, works};
use crate::district::{District, HunterKind};
use crate::limits::{MAX_HUNTERS, MAX_PLAYERS};
use crate::maze::{Cell, Maze, Tile};

/// A hunter that comes out this few steps from the start leaves no time to react.
const CROWDED_STEPS: u32 = 3;

/// Everything that is wrong with a district, the worst first.
pub fn problems(district: &District) -> Vec<Problem> {
    let maze = &district.maze;
    let mut found = Vec::new();
    let hunters =
        district.hunters.len() + maze.find_by(|tile| HunterKind::living_in(tile).is_some()).count();
    if hunters > MAX_HUNTERS {
        found.push(Cause::TooManyHunters(hunters).into());
    }
    match Reach::from_start(maze) {
        Some(reach) => {
            // These come first, since they are often why something is out of reach.
            found.extend(works::problems(&reach));
            found.extend(goals::problems(district, &reach));
            found.extend(out_of_reach(&reach));
            found.extend(burrow_problems(district, &reach));
        }
        None => found.push(Cause::NoStart.into()),
    }
    if maze.find_by(Tile::is_lantern).next().is_none() {
        found.push(Cause::NoLanterns.into());
    }
    found.extend(Cause::SpareStarts.at(maze.find(Tile::Start).skip(MAX_PLAYERS)));
    found.sort_by_key(|problem: &Problem| std::cmp::Reverse(problem.severity()));
    found
}

/// Whether no problem is an error.
pub fn is_playable(problems: &[Problem]) -> bool {
    problems.iter().all(|problem| problem.severity() < Severity::Error)
}

/// Steps from the start to the nearest gate, if there is a way.
pub fn gate_distance(maze: &Maze) -> Option<u32> {
    let reach = Reach::from_start(maze)?;
    maze.find(Tile::Gate).filter_map(|gate| reach.steps[gate]).min()
}

fn out_of_reach(reach: &Reach) -> impl Iterator<Item = Problem> {
    let any_gate_in_reach = reach.maze.find(Tile::Gate).any(|gate| reach.contains(gate));
    let gates = if any_gate_in_reach { Cause::GatesOutOfReach } else { Cause::NoGateInReach };
    let lanterns = Cause::LanternsOutOfReach.at(works::lanterns_out_of_reach(reach));
    let others = [
        (Tile::Gate, gates),
        (Tile::Bell, Cause::BellsOutOfReach),
        (Tile::Start, Cause::StartOutOfReach),
    ]
    .into_iter()
    .filter_map(|(tile, cause)| cause.at(reach.maze.find(tile).filter(|&c| !reach.contains(c))));
    lanterns.into_iter().chain(others)
}

fn burrow_problems(district: &District, reach: &Reach) -> impl Iterator<Item = Problem> {
    let burrows = || district.maze.find(Tile::Burrow);
    let is_crowded =
        |&burrow: &Cell| reach.steps_out_of(burrow).is_some_and(|steps| steps < CROWDED_STEPS);
    let homeless = needs_burrow(district) && !reach.has_burrow();
    let is_blocked = needs_burrow(district) && !homeless && reach.is_plain_corridor();
    [
        homeless.then(|| Cause::NoBurrow.into()),
        is_blocked.then(|| Cause::HuntersInCorridor.into()),
        Cause::SealedBurrows.at(district
            .maze
            .find_by(Tile::is_burrow)
            .filter(|&burrow| reach.steps_out_of(burrow).is_none())),
        Cause::BurrowsBesideStart.at(burrows().filter(is_crowded)),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn needs_burrow(district: &District) -> bool {
    district.hunters.iter().any(|hunter| hunter.kind.needs_burrow())
}
