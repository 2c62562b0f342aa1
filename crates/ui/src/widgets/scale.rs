//! Screens are laid out at 1280 by 720, then scaled to fit the window and centred in it.

use skiffwick_render::{Canvas, Colour, Rect, TextStyle};

/// Converts design units, in which the screen is 1280 by 720, to window pixels.
#[derive(Clone, Copy, Debug)]
pub struct UiScale {
    factor: f32,
    left: i32,
    top: i32,
}

impl UiScale {
    pub const WIDTH: i32 = 1280;
    pub const HEIGHT: i32 = 720;

    pub fn fit(canvas: &Canvas) -> Self {
        Self::fit_width(canvas, Self::WIDTH)
    }

    /// Fits only the middle `width` units, so that a narrow layout is larger in a portrait window.
    pub fn fit_width(canvas: &Canvas, width: i32) -> Self {
        let window = canvas.size();
        let factor =
            (window.width as f32 / width as f32).min(window.height as f32 / Self::HEIGHT as f32);
        let margin = |window: i32, design: i32| (window - (design as f32 * factor) as i32) / 2;
        Self {
            factor,
            left: margin(window.width, Self::WIDTH),
            top: margin(window.height, Self::HEIGHT),
        }
    }

    /// A length in pixels, which is never less than one.
    pub fn px(self, length: i32) -> i32 {
        ((length as f32 * self.factor).round() as i32).max(1)
    }

    pub fn x(self, x: i32) -> i32 {
        self.left + (x as f32 * self.factor).round() as i32
    }

    pub fn y(self, y: i32) -> i32 {
        self.top + (y as f32 * self.factor).round() as i32
    }

    pub fn rect(self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect::from_edges(self.x(x), self.y(y), self.x(x + width), self.y(y + height))
    }

    pub fn text(self, size: i32, colour: Colour) -> TextStyle {
        TextStyle::new(self.px(size), colour)
    }
}
