//! Pictures that are painted once and then drawn many times, such as pieces of the town.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::{Canvas, Target};
use crate::images::{Cached, Key, Pose, SpriteKey};
use crate::{Blend, Colour, Corners, Image, Images, Paint, Pixel, Rect, Size};

/// A baked picture. It is good for the frame in which it was asked for: ask again in the next.
#[derive(Clone, Copy, Debug)]
pub struct Baked(Cached);

/// Paints a picture, which starts transparent.
pub struct Painter<'a> {
    image: &'a mut Image,
    images: &'a mut Images,
}

impl Painter<'_> {
    /// All that can be drawn in a frame can be drawn here, from the picture's top left corner.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let size = self.image.size();
        Canvas::on(Target::Image(self.image), self.images, size)
    }

    /// Draws a sprite straight on the picture and keeps no image of it: for one as large as the window.
    pub fn backdrop(&mut self, name: &str, area: Rect) {
        if let Some(index) = self.images.sprites.index_of(name) {
            let key = SpriteKey { index, size: area.size(), pose: Pose::default() };
            self.images.sprites.draw(key, self.image, Rect { x: -area.x, y: -area.y, ..area });
        }
    }

    /// Replaces each pixel by what `change` makes of its x, its y and itself.
    pub fn map_pixels(&mut self, mut change: impl FnMut(i32, i32, Pixel) -> Pixel) {
        let Size { width, height } = self.image.size();
        for y in 0..height {
            for (x, pixel) in (0..width).zip(self.image.row_mut(0, y, width)) {
                *pixel = change(x, y, Pixel::unpack(*pixel)).pack();
            }
        }
    }
}

impl Canvas<'_> {
    /// Finds the picture kept under `key`, or has `paint` paint it. Nothing is drawn yet.
    ///
    /// The key must hold everything but the size that decides what `paint` paints.
    pub fn bake(&mut self, key: impl Hash, size: Size, paint: impl FnOnce(&mut Painter)) -> Baked {
        let key = baked_key(key, size);
        Baked(self.images.cache.find(&key).unwrap_or_else(|| {
            let mut image = self.images.cache.blank(size);
            paint(&mut Painter { image: &mut image, images: self.images });
            self.images.cache.work += size.pixel_count();
            let bounds = image.size().into();
            self.images.cache.insert(key, image, bounds)
        }))
    }

    pub fn is_baked(&self, key: impl Hash, size: Size) -> bool {
        self.images.cache.contains(&baked_key(key, size))
    }

    /// Draws a picture with its top left corner at `x`, `y`.
    pub fn baked(&mut self, baked: Baked, x: i32, y: i32) {
        self.place(baked.0, x, y, Colour::WHITE, Blend::Normal);
    }

    /// Like [`Self::baked`], but only what falls in `span`, with an opacity that runs smoothly
    /// between the corners of `span`. Equal corners are the cheapest to draw.
    pub fn baked_fading(&mut self, baked: Baked, x: i32, y: i32, span: Rect, corners: Corners) {
        let fade = |alpha| Colour { alpha, ..Colour::WHITE }.opacity(self.opacity).alpha;
        if corners == Corners::all(corners.top_left) {
            let tint = Colour { alpha: corners.top_left, ..Colour::WHITE };
            return self.clipped(span, |canvas| canvas.place(baked.0, x, y, tint, Blend::Normal));
        }
        let corners = Corners {
            top_left: fade(corners.top_left),
            top_right: fade(corners.top_right),
            bottom_left: fade(corners.bottom_left),
            bottom_right: fade(corners.bottom_right),
        };
        let area = baked.0.bounds.shifted(x, y).intersection(span);
        self.emit(area, Paint::Fade { image: baked.0.id, x, y, span, corners });
    }
}

fn baked_key(key: impl Hash, size: Size) -> Key {
    // Only the hash is kept, so it has to be a strong one.
    Key::Baked { hash: BuildHasherDefault::<DefaultHasher>::default().hash_one(key), size }
}
