//! Rings round a keep, joined by spokes that never line up.

use crate::generate::alleys;
use crate::generate::plan::{Fill, Plan};
use crate::maze::Cell;
use crate::rng::Rng;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    let (middle_x, middle_y) = plan.middle();
    plan.sites.tower = Some(plan.cell((middle_x, middle_y)));
    let keep =
        (middle_x - rng.between(2, middle_x / 4 + 1), middle_y - 1 - i32::from(middle_y > 7));
    let between = ((keep.0 + rng.between(1, 2)) / 2, (keep.1 + rng.between(1, 2)) / 2);
    // Corners are cut, the outer ones deepest, so that the rings look round.
    let bite = (between.0 - rng.between(3, 4).min(between.0 - 2), between.1 + rng.between(-1, 0));
    rounded(plan, (1, 1), bite);
    let across = keep.0 - between.0 - 1;
    let inner_bite = if keep.1 - between.1 > 2 { (across.min(2), 1) } else { (0, 0) };
    plan.sites.fairway = rounded(plan, between, inner_bite);
    let moat = plan.ring(keep, plan.opposite(keep));
    plan.sites.strings.push(moat);
    let spokes = [Fill::Lanterns, Fill::Water, Fill::Water, Fill::Reeds];
    plan.sites.crossings = alleys::cut(plan, rng.between(8, 10) as usize, &spokes, rng);
}

fn rounded(plan: &mut Plan, (left, top): (i32, i32), (across, down): (i32, i32)) -> Vec<Cell> {
    let (right, bottom) = plan.opposite((left, top));
    let corners = [
        (left + across, top),
        (right - across, top + down),
        (right, bottom - down),
        (right - across, bottom),
        (left + across, bottom - down),
        (left, top + down),
        (left + across, top),
    ];
    plan.canal(&corners, Fill::Lanterns)
}
