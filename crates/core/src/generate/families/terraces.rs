//! Lanes stepped like stairs, with currents that all fall one way between them.

use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::lattice::Symmetry;
use crate::generate::plan::{Fill, Plan, spans};
use crate::maze::Tile;
use crate::rng::Rng;

const RISE: i32 = 2;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    let (right, bottom) = (plan.right, plan.bottom);
    let steps = if bottom < 14 { 2 } else { rng.between(2, 3) };
    let last_top = bottom - steps * RISE;
    let count = if last_top > 11 { 5 } else { 4 };
    let tops = Vec::from_iter(spans(1, last_top, count - 1, 0).map(|it| it.0).chain([last_top]));
    // One flight from side to side, or two that meet in the middle.
    let is_peaked = plan.symmetry == Symmetry::Mirror && right > 22;
    plan.symmetry = if is_peaked { Symmetry::Mirror } else { Symmetry::None };
    let end = if is_peaked { right / 2 + 1 } else { right };
    let flight = |plan: &mut Plan, rng: &mut Rng| flight(plan, &tops, steps, end, rng);
    if is_peaked {
        plan.both_halves(rng, flight);
    } else {
        flight(plan, rng);
        plan.canal(&[(right, 1 + steps * RISE), (right, bottom)], Fill::Lanterns);
    }
    alleys::cut(plan, LONGEST_CORRIDOR, &[Fill::Lanterns], rng);
}

/// `tops` are the rows on which the terraces start, and `end` is the column where they stop.
fn flight(plan: &mut Plan, tops: &[i32], steps: i32, end: i32, rng: &mut Rng) {
    // Each terrace steps down before the one above it does, which keeps quay between them.
    let lean = if end > 20 { 2 } else { 1 };
    let spread = lean * (tops.len() as i32 - 1);
    let tread = (end - spread - 4) / steps - rng.between(-1, 2) * (lean - 1);
    let first =
        spread + (end + 2 - spread - tread * (steps - 1)) / 2 + rng.between(-2, 2) * (lean - 1);
    let height = |n: usize, x: i32| {
        let taken = (0..steps).filter(|step| first - lean * n as i32 + step * tread < x).count();
        tops[n] + RISE * taken as i32
    };
    plan.canal(&[(1, 1), (1, tops[tops.len() - 1])], Fill::Lanterns);
    for n in 0..tops.len() {
        let lane = Vec::from_iter((1..=end).map(|x| (x, height(n, x + 1))));
        let string = plan.canal(&lane, Fill::Lanterns);
        if n == 1 {
            plan.sites.strings.push(string[3..].to_vec());
        }
    }
    for n in 1..tops.len() {
        let mut x = rng.between(4, 7);
        while x < end - 1 {
            let (from, to) = (height(n - 1, x + 1), height(n, x));
            let is_quay = |spot| plan.maze.tile(plan.cell(spot)) == Tile::Quay;
            if (from + 1..to).all(|y| is_quay((x - 1, y)) && is_quay((x + 1, y))) && to - from > 1 {
                plan.crossing((x, from), (x, to), Fill::Current);
                x += rng.between(4, 6);
            }
            x += 1;
        }
    }
}
