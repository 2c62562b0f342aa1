//! Screens are laid out on a sheet of 1280 by 720, which is fitted into the middle of the window.

use skiffwick_render::{Canvas, Colour, Rect, TextStyle};

#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    scale: f32,
    left: i32,
    top: i32,
}

impl Sheet {
    pub const WIDTH: i32 = 1280;
    pub const HEIGHT: i32 = 720;

    pub fn on(canvas: &Canvas) -> Self {
        Self::showing(canvas, Self::WIDTH)
    }

    /// For a layout that uses only this much of the sheet's middle, and so can be larger upright.
    pub fn showing(canvas: &Canvas, width: i32) -> Self {
        let window = canvas.size();
        let scale =
            (window.width as f32 / width as f32).min(window.height as f32 / Self::HEIGHT as f32);
        let margin = |window: i32, sheet: i32| (window - (sheet as f32 * scale) as i32) / 2;
        Self {
            scale,
            left: margin(window.width, Self::WIDTH),
            top: margin(window.height, Self::HEIGHT),
        }
    }

    /// A length in pixels, which is never less than one.
    pub fn px(self, length: i32) -> i32 {
        ((length as f32 * self.scale).round() as i32).max(1)
    }

    pub fn x(self, x: i32) -> i32 {
        self.left + (x as f32 * self.scale).round() as i32
    }

    pub fn y(self, y: i32) -> i32 {
        self.top + (y as f32 * self.scale).round() as i32
    }

    pub fn rect(self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect::from_edges(self.x(x), self.y(y), self.x(x + width), self.y(y + height))
    }

    pub fn text(self, size: i32, colour: Colour) -> TextStyle {
        TextStyle::new(self.px(size), colour)
    }
}
