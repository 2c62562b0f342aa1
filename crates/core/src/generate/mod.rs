//! Makes new districts from a seed, in time that grows in step with the cells.

mod alleys;
mod culverts;
mod families;
mod features;
mod landmarks;
mod lattice;
mod names;
mod plan;
mod roster;
#[cfg(test)]
mod tests;

use families::Family;
use plan::Plan;

use crate::check::par_for;
use crate::district::{District, Ward};
use crate::limits::MAX_SIDE;
use crate::maze::{Extent, Tile};
use crate::rng::Rng;

pub const MIN_SIDE: u16 = 9;

const WARDS: u32 = Ward::ALL.len() as u32;
/// Open water takes time and lights nothing, so par is five seconds longer for this many cells of it.
const WATER_A_GRACE: u32 = 40;

/// The district of one night of an endless run, counting from 1. Later nights are larger.
pub fn night(seed: u64, night: u32) -> District {
    night_with_family(seed, night).1
}

/// A district of any size. Sides are brought within [`MIN_SIDE`] and [`MAX_SIDE`].
pub fn district(seed: u64, extent: Extent, night: u32) -> District {
    let mut rng = Rng::new(seed);
    let [width, height] = [extent.width, extent.height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
    let ward = Ward::ALL[rng.below(WARDS) as usize];
    lay_out(Family::pick(ward, &mut rng), Extent::new(width, height), ward, night, &mut rng).1
}

fn night_with_family(seed: u64, night: u32) -> (Family, District) {
    let mut rng = Rng::stream(seed, night.into());
    let ward = Ward::ALL[(Rng::new(seed).below(WARDS).wrapping_add(night) % WARDS) as usize];
    let family = Family::pick(ward, &mut rng);
    // Canals side by side hold more lanterns, so the mills' streets are drawn smaller.
    let has_piles = (ward, family) == (Ward::Mills, Family::Streets);
    let growth = night.clamp(1, 5) as i32 - if has_piles { 3 } else { 0 };
    let (width, height) = (rng.between(21, 25) + growth * 3 / 2, rng.between(12, 14) + growth);
    lay_out(family, Extent::new(width as u16, height as u16), ward, night, &mut rng)
}

fn lay_out(
    wanted: Family,
    extent: Extent,
    ward: Ward,
    night: u32,
    rng: &mut Rng,
) -> (Family, District) {
    let (family, Plan { mut maze, sites, .. }) = wanted.draw(extent, ward, rng);
    landmarks::place(&mut maze, &sites, rng);
    let mut hunters = roster::hunters(night, maze.find(Tile::Lantern).count());
    // On open water they come from every side, so there is one fewer.
    if family == Family::Islands && night > 1 {
        hunters.remove(0);
    }
    let mut district = District {
        name: names::name(ward, family, rng),
        hint: String::new(),
        ward,
        par_seconds: par_for(&maze) + maze.find(Tile::Water).count() as u32 / WATER_A_GRACE * 5,
        hunters,
        maze,
    };
    features::add(&mut district, &sites, night, rng);
    (family, district)
}
