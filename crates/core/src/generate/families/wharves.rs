//! A comb of wharves off a dark grand canal, with a back lane behind them.

use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::lattice::Symmetry;
use crate::generate::plan::{Fill, Plan, spans};
use crate::rng::Rng;

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    plan.symmetry = Symmetry::None;
    let (right, bottom) = (plan.right, plan.bottom);
    let south = bottom - rng.between((bottom - 11).max(2), bottom / 2 - 2);
    let north = south - 1;
    plan.basin((0, north), (right + 1, south));
    plan.sites.fairway = plan.canal(&[(2, south), (right - 1, south)], Fill::Water);

    let count = (right + 2) / rng.between(5, 6);
    let wharves = Vec::from_iter(spans(1, right, count, 2));
    plan.canal(&[(1, 1), (right, 1)], Fill::Water);
    let short_ones = rng.between(0, 1);
    for (n, &(left, end)) in (0..).zip(&wharves) {
        let is_short = n % 2 == short_ones && n > 0 && n < count - 1;
        let head = if is_short { rng.between(3, north - 3) } else { 1 };
        let string = plan.ring((left, north), (end, head));
        if is_short {
            let x = if rng.chance(50) { left } else { end };
            plan.crossing((x, 1), (x, head), Fill::Reeds);
            plan.sites.strings.push(string);
        }
    }
    // The far side has jetties, which face the gaps between the wharves.
    for (n, (left, end)) in (0..).zip(spans(3, right - 2, (count - 1).min(right / 5), 2)) {
        let foot = if n % 2 == short_ones { bottom } else { rng.between(south + 2, bottom) };
        plan.canal(&[(left, south), (left, foot), (end, south)], Fill::Lanterns);
    }
    let cuts = alleys::cut(plan, LONGEST_CORRIDOR - 1, &[Fill::Water, Fill::Reeds], rng);
    plan.sites.crossings.extend(cuts);
}
