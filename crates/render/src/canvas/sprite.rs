//! Drawing sprites.

use super::Canvas;
use crate::images::{ANGLES, Cached, Key, Pose, SpriteKey};
use crate::{Blend, Colour, Images, Rect, Size};

/// A drawing, and how to show it. A bare name converts into one.
///
/// Each size, angle and mirroring is rasterised once and then kept. Tint and opacity are free.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    name: &'a str,
    pose: Pose,
    tint: Colour,
    blend: Blend,
}

impl<'a> Sprite<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, pose: Pose::default(), tint: Colour::WHITE, blend: Blend::Normal }
    }

    /// Swaps left and right, before any turning.
    pub fn mirrored(mut self, is_mirrored: bool) -> Self {
        self.pose.is_mirrored = is_mirrored;
        self
    }

    /// Turns the drawing clockwise inside its box, which it still fills exactly.
    pub fn quarter_turns(mut self, count: i32) -> Self {
        self.pose.quarter_turns = count.rem_euclid(4) as u8;
        self
    }

    /// Turns the box clockwise about its centre, to the nearest 64th. A full turn is 1.
    pub fn turned(mut self, turns: f32) -> Self {
        let steps = (turns * f32::from(ANGLES)).round() as i32;
        self.pose.angle = steps.rem_euclid(ANGLES.into()) as u8;
        self
    }

    /// Multiplies the drawing's colours, so white becomes `colour`.
    pub fn tint(mut self, colour: Colour) -> Self {
        self.tint = colour.opacity(f32::from(self.tint.alpha) / 255.0);
        self
    }

    /// From 0 to 1.
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.tint = self.tint.opacity(opacity);
        self
    }

    /// Adds its light to what lies beneath.
    pub fn additive(mut self) -> Self {
        self.blend = Blend::Additive;
        self
    }
}

impl<'a> From<&'a str> for Sprite<'a> {
    fn from(name: &'a str) -> Self {
        Self::named(name)
    }
}

impl Canvas<'_> {
    /// Draws a sprite in a square of side `size`, centred on `x`, `y`.
    pub fn sprite<'s>(&mut self, sprite: impl Into<Sprite<'s>>, x: i32, y: i32, size: i32) {
        self.draw_sprite(sprite.into(), Rect::centred(x, y, size, size));
    }

    /// Draws a sprite stretched to fill `area`.
    pub fn sprite_in<'s>(&mut self, sprite: impl Into<Sprite<'s>>, area: Rect) {
        self.draw_sprite(sprite.into(), area);
    }

    /// Rasterises a sprite now, so that the frame that first shows it need not.
    pub fn preload<'s>(&mut self, sprite: impl Into<Sprite<'s>>, size: Size) {
        self.rasterised(sprite.into(), size);
    }

    fn draw_sprite(&mut self, sprite: Sprite, area: Rect) {
        let reach = if sprite.pose.angle == 0 {
            area
        } else {
            area.inset(-area.width.max(area.height) / 2)
        };
        if sprite.tint.alpha > 0
            && !area.is_empty()
            && reach.overlaps(self.clip)
            && let Some(cached) = self.rasterised(sprite, area.size())
        {
            self.place(cached, area.x, area.y, sprite.tint, sprite.blend);
        }
    }

    fn rasterised(&mut self, sprite: Sprite, size: Size) -> Option<Cached> {
        let Images { sprites, cache, .. } = &mut *self.images;
        let index = sprites.index_of(sprite.name);
        debug_assert!(index.is_some(), "no sprite is called {:?}", sprite.name);
        let key = SpriteKey { index: index?, size, pose: sprite.pose };
        let mut reading = 0;
        let cached = cache.find_or_draw(
            Key::Sprite(key),
            || key.bounds(),
            |image, bounds| {
                sprites.draw(key, image, bounds);
                reading = sprites.work_to_read(key);
            },
        );
        cache.work += reading;
        Some(cached)
    }
}
