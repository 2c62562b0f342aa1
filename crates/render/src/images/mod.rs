//! Everything that has been rasterised, and the sources that it came from.

mod cache;
mod font;
mod lines;
mod sprites;

pub use cache::ImageId;
pub(crate) use cache::{Cache, Cached, Key};
pub(crate) use font::{Font, GlyphKey, ShapedGlyph};
pub(crate) use lines::Pen;
pub use sprites::SpriteError;
pub(crate) use sprites::{ANGLES, Pose, SpriteKey, Sprites};

use crate::Image;

/// Rasterises sprites and letters on first use, at their real size, and forgets those that have
/// gone unused for longest once it holds more than a few windows' worth of pixels.
pub struct Images {
    pub(crate) sprites: Sprites,
    pub(crate) font: Font,
    pub(crate) cache: Cache,
}

impl Images {
    /// Takes pairs of a name and an SVG, and a TrueType font file.
    ///
    /// # Panics
    /// If the font, which is part of the program, is not well formed.
    pub fn new(sprites: &[(&'static str, &'static str)], font: &'static [u8]) -> Self {
        Self {
            sprites: Sprites::new(sprites),
            font: Font::new(font).expect("the embedded font is well formed"),
            cache: Cache::default(),
        }
    }

    /// Puts a player's drawing in the place of one of ours. Call it before the first frame.
    pub fn replace_sprite(&mut self, name: &str, svg: String) -> Result<(), SpriteError> {
        self.sprites.replace(name, svg)
    }

    /// Every image that the latest frame names is here. An id never comes to mean other pixels.
    pub fn get(&self, id: ImageId) -> Option<&Image> {
        self.cache.get(id)
    }

    /// The memory that the images take.
    pub fn bytes(&self) -> usize {
        self.cache.bytes()
    }

    /// What making images has cost since the frame began, so that what can wait is put off.
    /// The unit is one pixel of a baked picture, and 40,000 take about a millisecond. It is a
    /// count and not a time, so the same frames are drawn on every machine.
    pub fn work(&self) -> usize {
        self.cache.work
    }

    /// Rasterised while the latest frame was drawn, whether it shows them or only prepared them.
    pub fn fresh(&self) -> impl Iterator<Item = (ImageId, &Image)> {
        self.cache.fresh().iter().filter_map(|&id| Some((id, self.get(id)?)))
    }
}
