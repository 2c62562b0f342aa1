//! Single lines of text over a scene.

use std::fmt::Display;

use skiffwick_render::{Canvas, Colour, Rect};

use super::Sheet;
use skiffwick_render::theme::NIGHT;

/// Stacks lines upwards from the foot of the window.
pub struct Lines<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub from_bottom: i32,
}

impl Lines<'_, '_> {
    pub fn add(&mut self, text: impl Display, colour: Colour) {
        let (sheet, window) = (Sheet::showing(self.canvas, 900), self.canvas.size());
        let style = sheet.text(22, colour).centred().within(window.width - sheet.px(60));
        let width = self.canvas.text_width(&text, style.size).min(style.max_width) + sheet.px(44);
        let y = window.height - sheet.px(30 + 44 * self.from_bottom);
        self.canvas.panel(
            Rect::centred(window.width / 2, y, width, sheet.px(40)),
            sheet.px(20),
            NIGHT.opacity(0.88),
        );
        self.canvas.text(text, window.width / 2, y, style);
        self.from_bottom += 1;
    }
}
