//! How a sprite is declared, and how one use of it is placed, turned, sized and coloured.

use skiffwick_render::Colour;

use super::space::{Heading, Vector};

/// A square picture that faces right and turns about its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteSpec {
    pub name: &'static str,
    /// The length of its side, in cells.
    pub span: f32,
    /// How many angles it is rasterised at. Each one costs memory.
    pub angles: u16,
    pub preload: Preload,
}

/// Which images of a shared sprite are rasterised ahead of play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preload {
    No,
    Angles,
    /// For a particle: the smallest and the largest scale that it has in play.
    Sizes(f32, f32),
}

/// Declares a [`SpriteSpec`] constant for each line, and `ALL`, which lists them. A line is
/// `CONSTANT = "name", span, angles;`, with an optional [`Preload`] after the angles.
macro_rules! sprite_table {
    ($($constant:ident = $name:literal, $span:literal, $angles:literal $(, $preload:expr)?;)*) => {
        $(pub const $constant: SpriteSpec =
            SpriteSpec::new($name, $span, $angles)$(.preloaded($preload))?;)*

        #[allow(dead_code, reason = "a table that is not preloaded is listed only for its test")]
        pub const ALL: &[SpriteSpec] = &[$($constant),*];
    };
}
pub(super) use sprite_table;

/// The frame of a looping animation at `cycle`, which runs from 0 to 1.
pub fn frame(frames: &[SpriteSpec], cycle: f32) -> SpriteSpec {
    frames[(cycle.rem_euclid(1.0) * frames.len() as f32) as usize % frames.len()]
}

/// One use of a sprite.
#[derive(Clone, Copy, Debug)]
pub struct SpriteInstance {
    pub spec: SpriteSpec,
    pub at: Vector,
    /// Rounded to pixels separately from `at`, so that the parts of one body do not jitter.
    pub offset: Vector,
    pub heading: Heading,
    pub scale: f32,
    pub opacity: f32,
    pub tint: Colour,
    /// Additive blending.
    pub glows: bool,
}

impl SpriteSpec {
    pub const fn new(name: &'static str, span: f32, angles: u16) -> Self {
        Self { name, span, angles, preload: Preload::No }
    }

    pub const fn preloaded(self, preload: Preload) -> Self {
        Self { preload, ..self }
    }

    pub fn at(self, at: impl Into<Vector>) -> SpriteInstance {
        SpriteInstance {
            spec: self,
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

impl SpriteInstance {
    pub fn shifted(self, by: Vector) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    pub fn facing(self, heading: impl Into<Heading>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// For a constant scale.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// For an animated scale. Each size is rasterised separately, so it snaps to a few steps.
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
