//! One use of a sprite: where it goes, and how it is turned, sized and coloured.

use skiffwick_render::Colour;

use super::space::{Heading, Vector};
use super::sprites::Art;

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub art: Art,
    pub at: Vector,
    /// Rounded to pixels apart from `at`, so that the parts of one body never shiver on each other.
    pub offset: Vector,
    pub heading: Heading,
    pub scale: f32,
    pub opacity: f32,
    pub tint: Colour,
    /// Adds its light to what is beneath.
    pub glows: bool,
}

impl Art {
    pub fn at(self, at: impl Into<Vector>) -> Stamp {
        Stamp {
            art: self,
            at: at.into(),
            offset: Vector::ZERO,
            heading: Heading(0.0),
            scale: 1.0,
            opacity: 1.0,
            tint: Colour::WHITE,
            glows: false,
        }
    }
}

impl Stamp {
    pub fn shifted(self, by: Vector) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    pub fn facing(self, heading: impl Into<Heading>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// For a size that stays as it is.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// For a size that changes. Each size is baked afresh, so it keeps to a few in each doubling.
    pub fn grown(self, factor: f32) -> Self {
        const SIZES_PER_DOUBLING: f32 = 5.0;
        let step = (factor.max(0.05).log2() * SIZES_PER_DOUBLING).round();
        self.scaled((step / SIZES_PER_DOUBLING).exp2())
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn glowing(self, tint: Colour) -> Self {
        Self { tint, glows: true, ..self }
    }
}
