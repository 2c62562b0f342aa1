//! Makes new districts from a seed, in time that grows in step with the cells.

mod canals;
mod features;
mod landmarks;
mod lattice;
mod names;
mod roster;
#[cfg(test)]
mod tests;

use lattice::{Grain, Lattice, Symmetry};

use crate::check::par_for;
use crate::district::{District, Ward};
use crate::limits::MAX_SIDE;
use crate::maze::{Extent, Maze, Tile};
use crate::rng::Rng;

pub const MIN_SIDE: u16 = 9;

const WARDS: u32 = Ward::ALL.len() as u32;
const HOUSES: Grain = Grain { gaps: &[2, 3, 3, 3, 4], largest_block: 9 };
const PILES: Grain = Grain { gaps: &[1, 1, 1, 2, 3, 3], largest_block: 7 };

/// The district of one night of an endless run, counting from 1. Later nights are larger.
pub fn night(seed: u64, night: u32) -> District {
    let mut rng = Rng::stream(seed, night.into());
    let ward = Ward::ALL[(Rng::new(seed).below(WARDS).wrapping_add(night) % WARDS) as usize];
    // Canals side by side hold more lanterns, so the mills are drawn smaller.
    let growth = night.min(5) as i32 - if ward == Ward::Mills { 3 } else { 0 };
    let (width, height) = (rng.between(21, 25) + growth * 3 / 2, rng.between(12, 14) + growth);
    lay_out(Extent::new(width as u16, height as u16), ward, night, &mut rng)
}

/// A district of any size. Sides are brought within [`MIN_SIDE`] and [`MAX_SIDE`].
pub fn district(seed: u64, extent: Extent, night: u32) -> District {
    let mut rng = Rng::new(seed);
    let [width, height] = [extent.width, extent.height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
    lay_out(Extent::new(width, height), Ward::ALL[rng.below(WARDS) as usize], night, &mut rng)
}

fn lay_out(extent: Extent, ward: Ward, night: u32, rng: &mut Rng) -> District {
    let grain = if ward == Ward::Mills { PILES } else { HOUSES };
    let symmetry = [Symmetry::None, Symmetry::Mirror, Symmetry::HalfTurn][rng.below(3) as usize];
    let mut maze = Maze::filled(extent.width.into(), extent.height.into(), Tile::Quay)
        .expect("the size is within the limits");
    canals::dig(&mut maze, &Lattice::new(extent, grain, symmetry, rng), ward, rng);
    landmarks::place(&mut maze, rng);
    let mut district = District {
        name: names::name(ward, rng),
        hint: String::new(),
        ward,
        par_seconds: par_for(&maze),
        hunters: roster::hunters(night, maze.find(Tile::Lantern).count()),
        maze,
    };
    features::add(&mut district, night, rng);
    district
}
