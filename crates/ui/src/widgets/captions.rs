//! Single lines of text over a scene.

use std::fmt::Display;

use skiffwick_render::theme::NIGHT;
use skiffwick_render::{Canvas, Colour, Rect};

use super::scale::UiScale;

/// Draws lines of text, stacked upwards from the bottom of the window.
pub struct Captions<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub from_bottom: i32,
}

impl Captions<'_, '_> {
    pub fn add(&mut self, text: impl Display, colour: Colour) {
        let (scale, window) = (UiScale::fit_width(self.canvas, 900), self.canvas.size());
        let style = scale.text(22, colour).centred().within(window.width - scale.px(60));
        let width = self.canvas.text_width(&text, style.size).min(style.max_width) + scale.px(44);
        let y = window.height - scale.px(30 + 44 * self.from_bottom);
        self.canvas.panel(
            Rect::centred(window.width / 2, y, width, scale.px(40)),
            scale.px(20),
            NIGHT.opacity(0.88),
        );
        self.canvas.text(text, window.width / 2, y, style);
        self.from_bottom += 1;
    }
}
