//! A lane of lanterns that winds in to a pond, or two such, with dark short cuts between the turns.

use crate::generate::alleys;
use crate::generate::lattice::Symmetry;
use crate::generate::plan::{Fill, Plan};
use crate::rng::Rng;

/// A coil has few junctions of its own, so it needs short cuts more often than most.
const LONGEST_TURN: usize = 8;
/// A larger eye is left as a block of houses.
const LARGEST_POND: i32 = 40;
/// The cells of the lane that a string may take up.
const LAST_TURN: usize = 20;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    let down = if plan.bottom > 13 { 3 } else { 2 };
    if plan.symmetry == Symmetry::None || plan.right < 24 {
        plan.symmetry = Symmetry::None;
        coil(plan, plan.right, [down, rng.between(3, 4)], rng);
    } else {
        // Both share the lane down the middle, or each has its own if there is no middle column.
        let edge = if plan.right % 2 == 1 { plan.middle().0 } else { plan.middle().0 - 1 };
        plan.both_halves(rng, |plan, rng| coil(plan, edge, [down, rng.between(2, 3)], rng));
    }
    let dark = if rng.chance(50) { Fill::Reeds } else { Fill::Water };
    plan.sites.crossings = alleys::cut(plan, LONGEST_TURN, &[dark, dark, Fill::Current], rng);
}

/// Each side stops a gap short of the turn before. `gaps` are between rows, and between columns.
fn coil(plan: &mut Plan, edge: i32, gaps: [i32; 2], rng: &mut Rng) {
    let (mut left, mut top, mut right, mut bottom) = (1, 1, edge, plan.bottom);
    // The lane starts part of the way along, which gives the outline of a snail.
    let mouth = rng.between(edge / 3, edge / 2 + 1).min(edge - 6);
    let mut lane = vec![(mouth, top)];
    for side in (0..4).cycle() {
        lane.push([(right, top), (right, bottom), (left, bottom), (left, top)][side]);
        let gap = gaps[side % 2];
        if [bottom - top, right - left][side % 2] < gap + 2 {
            break;
        }
        match side {
            0 => top += gap,
            1 => right -= gap,
            2 => bottom -= gap,
            _ => left += gap,
        }
    }
    let mut cells = plan.canal(&lane, Fill::Lanterns);
    plan.sites.strings.push(cells.split_off(cells.len().saturating_sub(LAST_TURN)));
    plan.canal(&[(mouth, 1), (mouth, 1 + gaps[0])], Fill::Water);
    plan.ring((left, top), (right, bottom));
    if (right - left) * (bottom - top) <= LARGEST_POND {
        plan.basin((left, top), (right, bottom));
        // With only the lane to leave by, the pond would be a trap.
        for (y, step) in [(top, -gaps[0]), (bottom, gaps[0])] {
            let x = rng.between(left + 1, right - 1);
            plan.canal(&[(x, y), (x, (y + step).clamp(1, plan.bottom))], Fill::Reeds);
        }
    }
}
