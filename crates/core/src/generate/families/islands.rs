//! Islands round one or two basins of open water. Only their shores have lanterns.

use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::lattice::Symmetry;
use crate::generate::plan::{Fill, Plan, Spot, spans};
use crate::maze::{Cell, Tile};
use crate::rng::Rng;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    plan.symmetry = Symmetry::None;
    let (right, bottom) = (plan.right, plan.bottom);
    let count = (right + 2) / rng.between(6, 7);
    let columns = Vec::from_iter(spans(1, right, count.max(4), 2));
    let last = columns.len() - 1;
    plan.basin((columns[0].1, 3), (columns[last].0, bottom - 2));
    // One column may hold a single long island, which parts the basin in two.
    let spine = rng.between(1, last as i32 + 1) as usize;
    for (n, &(left, end)) in columns.iter().enumerate() {
        if n == 0 || n == last {
            headland(plan, left, end, rng);
        } else if n == spine {
            let inset = rng.between(1, 2);
            let shore = island(plan, (left, 1 + inset), (end, bottom - inset));
            plan.sites.strings.push(shore);
            plan.sites.tower = Some(plan.cell(((left + end) / 2, plan.middle().1)));
        } else {
            let width = rng.between(3, bottom / 3 + 1);
            let north = rng.between(4, bottom - 3 - width);
            island(plan, (left, 1), (end, north));
            island(plan, (left, north + width), (end, bottom));
            let open = plan.canal(&[(left, north + 1), (end, north + width - 1)], Fill::Water);
            plan.sites.fairway.extend(open);
        }
    }
    // Open water has no corners to hide behind, so reeds grow in the straits.
    for &(_, end) in &columns[..last] {
        for y in 3..bottom - 1 {
            let cell = plan.cell((end + 1, y));
            let is_shore = |x| plan.maze.tile(plan.cell((x, y))) == Tile::Lantern;
            if is_shore(end) && is_shore(end + 2) {
                plan.maze.set_tile(cell, Tile::Reeds);
            }
        }
    }
    plan.sites.crossings = alleys::cut(plan, LONGEST_CORRIDOR, &[Fill::Reeds], rng);
}

/// The islands at either end are set back, so that the group is round.
fn headland(plan: &mut Plan, left: i32, end: i32, rng: &mut Rng) {
    let (top, bottom) = (rng.between(2, 3), plan.bottom - rng.between(1, 2));
    if bottom - top < 9 || rng.chance(25) {
        island(plan, (left, top), (end, bottom));
        return;
    }
    let strait = rng.between(top + 4, bottom - 4);
    plan.basin((left, strait - 1), (end, strait + 1));
    island(plan, (left, top), (end, strait - 1));
    island(plan, (left, strait + 1), (end, bottom));
}

fn island(plan: &mut Plan, (left, top): Spot, (right, bottom): Spot) -> Vec<Cell> {
    for y in top + 1..bottom {
        (left + 1..right).for_each(|x| plan.maze.set_tile(plan.cell((x, y)), Tile::Quay));
    }
    plan.ring((left, top), (right, bottom))
}
