//! Four quarters round a hub, each with a back way to its neighbours.

use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::culverts;
use crate::generate::plan::{Fill, Plan, Spot};
use crate::maze::Direction;
use crate::rng::Rng;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    let (middle_x, middle_y) = plan.middle();
    let is_tall = plan.bottom > 13;
    let hub = (middle_x - rng.between(2, 3), middle_y - 1 - i32::from(is_tall));
    let round = plan.ring(hub, plan.opposite(hub));
    plan.sites.strings.push(round);
    plan.sites.tower = Some(plan.cell((middle_x, middle_y)));
    let notch = (hub.0 - rng.between(2, 3), hub.1 - 2);
    let corner =
        (hub.0 + rng.between(0, 1), middle_y - if is_tall { rng.between(1, 2) } else { 1 });
    plan.both_halves(rng, |plan, rng| {
        plan.top_and_bottom(|plan| quarter(plan, corner, notch, rng));
        let x = rng.between(2, notch.0 - 1);
        plan.crossing((x, corner.1), (x, plan.opposite(corner).1), Fill::Reeds);
    });
    plan.top_and_bottom(|plan| {
        let y = rng.between(1, notch.1 - 1);
        plan.crossing((corner.0, y), (plan.opposite(corner).0, y), Fill::Current);
    });
    alleys::cut(plan, LONGEST_CORRIDOR - 1, &[Fill::Lanterns], rng);
    culverts::open(&mut plan.maze, Direction::Right, 50, rng);
}

/// A loop that gives way to the hub at its inner corner, with a street through it and a dark way to the hub.
fn quarter(plan: &mut Plan, (right, bottom): Spot, notch: Spot, rng: &mut Rng) {
    let outer = if bottom > 5 && rng.chance(50) { (3, 3) } else { (1, 1) };
    let outline = [(outer.0, 1), (right, notch.1), (notch.0, bottom), (1, outer.1), (outer.0, 1)];
    plan.canal(&outline, Fill::Lanterns);
    if notch.0 >= 7 {
        let x = rng.between(outer.0 + 2, notch.0 - 2);
        plan.canal(&[(x, 1), (x, bottom)], Fill::Lanterns);
    }
    plan.canal(&[(right, notch.1), (right, notch.1 + 2)], Fill::Water);
}
