//! The families of layout, and which one a district gets.

mod islands;
mod quarters;
mod rings;
mod river;
mod spiral;
mod streets;
mod terraces;
mod wharves;

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use super::alleys::{self, LONGEST_CORRIDOR};
use super::plan::Plan;
use crate::district::Ward;
use crate::maze::{Extent, Maze, Tile};
use crate::rng::Rng;

/// The sizes at which a shape can be taken in at a glance. All others get streets.
const WIDTHS: RangeInclusive<u16> = 21..=36;
const HEIGHTS: RangeInclusive<u16> = 13..=21;
const DRAFTS: usize = 12;

/// A kind of layout, with a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Streets,
    Rings,
    River,
    Wharves,
    Islands,
    Spiral,
    Terraces,
    Quarters,
}

impl Family {
    pub const ALL: [Self; 8] = {
        use Family::*;
        [Streets, Rings, River, Wharves, Islands, Spiral, Terraces, Quarters]
    };

    /// Any may turn up anywhere, but a ward favours those with sites for its works.
    pub fn pick(ward: Ward, rng: &mut Rng) -> Self {
        use Family::*;
        let favoured = match ward {
            Ward::Chandlers => [Streets, Quarters, Wharves],
            Ward::Marsh => [Islands, Spiral, River],
            Ward::Mills => [Streets, Terraces, River],
            Ward::Harbour => [Wharves, Islands, Rings],
            Ward::Cisterns => [Spiral, Terraces, Quarters],
            Ward::Gardens => [Rings, Quarters, Terraces],
        };
        let choices: &[Self] = if rng.chance(50) { &favoured } else { &Self::ALL };
        rng.pick(choices).copied().unwrap_or(Streets)
    }

    /// The first sound draft, and its family: streets stand in for a shape that does not fit.
    pub fn draw(self, extent: Extent, ward: Ward, rng: &mut Rng) -> (Self, Plan) {
        let fits = WIDTHS.contains(&extent.width) && HEIGHTS.contains(&extent.height);
        let is_small = extent.width <= *WIDTHS.end() && extent.height <= *HEIGHTS.end();
        let drafts = [(self, fits), (Self::Streets, is_small)]
            .into_iter()
            .flat_map(|(family, is_tried)| repeat_n(family, if is_tried { DRAFTS } else { 0 }));
        let mut draft = |family: Self| (family, family.draft(extent, ward, rng));
        let sound = drafts.map(&mut draft).find(|(_, plan)| is_sound(&plan.maze));
        sound.unwrap_or_else(|| draft(Self::Streets))
    }

    fn draft(self, extent: Extent, ward: Ward, rng: &mut Rng) -> Plan {
        let mut plan = Plan::new(extent, rng);
        match self {
            Self::Streets => streets::draw(&mut plan, ward, rng),
            Self::Rings => rings::draw(&mut plan, rng),
            Self::River => river::draw(&mut plan, rng),
            Self::Wharves => wharves::draw(&mut plan, rng),
            Self::Islands => islands::draw(&mut plan, rng),
            Self::Spiral => spiral::draw(&mut plan, rng),
            Self::Terraces => terraces::draw(&mut plan, rng),
            Self::Quarters => quarters::draw(&mut plan, rng),
        }
        plan
    }
}

/// Whether the water is in one piece from the top row to the bottom, with no dead end and no trap of a corridor.
fn is_sound(maze: &Maze) -> bool {
    let steps = maze.distances(maze.find(Tile::Lantern).take(1));
    let is_lit = |y| maze.find(Tile::Lantern).any(|cell| cell.y == y);
    is_lit(1)
        && is_lit(maze.extent().height - 2)
        && maze.find_by(Tile::is_navigable).all(|cell| {
            steps[cell].is_some()
                && maze.exits(cell).len() > 1
                && alleys::corridor(maze, cell).len() <= LONGEST_CORRIDOR
        })
}
