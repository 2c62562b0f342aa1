//! Every cutscene is laid out at 1600x900 units, and scaled to fit the middle of the window.

use serde::Deserialize;
use skiffwick_render::{Canvas, Rect, Size, Sprite};

/// Converts layout units to pixels.
#[derive(Clone, Copy)]
pub struct Letterbox {
    scale: f32,
    left: f32,
    top: f32,
}

impl Letterbox {
    pub const SIZE: Size = Size::new(1600, 900);

    /// As large as fits in the middle of the area.
    pub fn in_area(window: Rect) -> Self {
        let (width, height) = (Self::SIZE.width as f32, Self::SIZE.height as f32);
        let scale = (window.width as f32 / width).min(window.height as f32 / height);
        let left = window.x as f32 + (window.width as f32 - width * scale) / 2.0;
        Self { scale, left, top: window.y as f32 + (window.height as f32 - height * scale) / 2.0 }
    }

    pub fn x(self, x: f32) -> i32 {
        (self.left + x * self.scale).round() as i32
    }

    pub fn y(self, y: f32) -> i32 {
        (self.top + y * self.scale).round() as i32
    }

    pub fn length(self, length: f32) -> i32 {
        (length * self.scale).round() as i32
    }

    pub fn rect(self, rect: Rect) -> Rect {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|v| v as f32);
        Rect::new(self.x(x), self.y(y), self.length(width), self.length(height))
    }

    /// The size does not depend on the position, so a sprite that moves is rasterised only once.
    pub fn centred(self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::centred(self.x(x), self.y(y), self.length(width), self.length(height))
    }
}

/// A static sprite, placed by its centre.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    sprite: String,
    width: f32,
    height: f32,
    x: f32,
    y: f32,
}

impl Prop {
    pub fn draw(&self, canvas: &mut Canvas, letterbox: Letterbox) {
        let rect = letterbox.centred(self.x, self.y, self.width, self.height);
        canvas.sprite_in(Sprite::named(&self.sprite), rect);
    }
}

/// Draws a sprite in `rect`, and beside it as often as it takes to span the canvas.
pub fn repeat_across(canvas: &mut Canvas, sprite: Sprite, rect: Rect) {
    let step = rect.width.max(1);
    for x in (rect.x.rem_euclid(step) - step..canvas.size().width).step_by(step as usize) {
        canvas.sprite_in(sprite, Rect { x, ..rect });
    }
}
