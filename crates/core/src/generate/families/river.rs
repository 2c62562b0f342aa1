//! Twin towns, parted by a dark river with a few crossings.

use crate::generate::alleys::{self, LONGEST_CORRIDOR};
use crate::generate::culverts;
use crate::generate::lattice::{Grain, Lattice, Symmetry};
use crate::generate::plan::{Fill, Plan};
use crate::maze::{Direction, Extent, Tile};
use crate::rng::Rng;

const TOWN: Grain = Grain { gaps: &[2, 3, 3, 3, 4], largest_block: 9 };

pub fn draw(plan: &mut Plan, rng: &mut Rng) {
    // Two or three cells wide, whichever lies in the very middle.
    let near = plan.right / 2;
    let far = plan.right + 1 - near;
    let bank = near - rng.between(2, 3);
    // Under a half turn, towns that stop short lie askew of each other.
    let setback =
        if plan.bottom > 13 && plan.symmetry == Symmetry::HalfTurn { rng.between(2, 3) } else { 0 };
    plan.both_halves(rng, |plan, rng| town(plan, bank, setback, rng));

    // Water is dug first where the river is crossed, so that a barge can get over.
    let last = plan.bottom;
    let fords = [
        setback + rng.between(1, 3),
        plan.middle().1 + rng.between(-1, 1),
        last - setback - rng.between(0, 2),
    ];
    for y in fords {
        for (from, shore) in [(bank, near), (plan.right + 1 - bank, far)] {
            let inland = (0..4).map(|n| from + n * (from - shore).signum());
            let mut streets = inland.filter(|&x| plan.maze.tile(plan.cell((x, y))) != Tile::Quay);
            plan.crossing((streets.next().unwrap_or(from), y), (shore, y), Fill::Water);
        }
        plan.canal(&[(near, y), (far, y)], Fill::Water);
    }
    for x in near..=far {
        plan.canal(&[(x, 0), (x, last + 1)], Fill::Current);
    }
    plan.basin((near, 0), (far, last + 1));
    plan.sites.fairway = fords.map(|y| plan.cell((near, y))).to_vec();
    alleys::cut(plan, LONGEST_CORRIDOR, &[Fill::Reeds], rng);
    culverts::open(&mut plan.maze, Direction::Right, 70, rng);
}

fn town(plan: &mut Plan, bank: i32, setback: i32, rng: &mut Rng) {
    let extent = Extent::new(bank as u16 + 2, plan.maze.extent().height - setback as u16);
    for canal in Lattice::new(extent, TOWN, Symmetry::None, rng).canals() {
        let (x, y, steps) = (canal.from.x.into(), canal.from.y.into(), i32::from(canal.steps));
        let step = canal.way.step();
        plan.canal(&[(x, y), (x + step.x * steps, y + step.y * steps)], Fill::Lanterns);
    }
}
