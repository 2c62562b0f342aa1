//! What tells one crossing from another at a glance: its water, its sky and its shore.

use skiffwick_core::crossing::CrossingKind;
use skiffwick_render::Colour;

use super::art;
use crate::scene::sprite::SpriteSpec;
use crate::scene::sprites;

/// What the water mirrors overhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sky {
    FullMoon,
    /// The moon is only a smudge.
    Haze,
    Crescent,
    StormClouds,
    Stars,
    Aurora,
}

/// The scenery of one crossing.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    far_water: Colour,
    near_water: Colour,
    pub sky: Sky,
    /// The ward that has just been lit, in stretches that take turns.
    pub shore: [SpriteSpec; 2],
}

impl Look {
    pub fn of(kind: CrossingKind) -> Self {
        use CrossingKind::*;
        let (far, near, sky, shore) = match kind {
            Drift => (0x1b4264, 0x0b2a3a, Sky::FullMoon, [sprites::SHORE_1, sprites::SHORE_2]),
            Fog => (0x34503f, 0x12261f, Sky::Haze, [art::MARSH_1, art::MARSH_2]),
            Tailrace => (0x14505a, 0x08262e, Sky::Crescent, [art::MILLS_1, art::MILLS_2]),
            Beam => (0x2c3654, 0x0f1426, Sky::StormClouds, [art::HARBOUR_1, art::HARBOUR_2]),
            Convoy => (0x432f58, 0x1a1630, Sky::Stars, [art::AQUEDUCT_1, art::AQUEDUCT_2]),
            Floes => (0x38488a, 0x101e48, Sky::Aurora, [art::GARDENS_1, art::GARDENS_2]),
        };
        Self { far_water: Colour::hex(far), near_water: Colour::hex(near), sky, shore }
    }

    /// `nearness` runs from 0 at the top of the lagoon to 1 at the bottom.
    pub fn water(self, nearness: f32) -> Colour {
        self.far_water.mix(self.near_water, nearness)
    }
}
