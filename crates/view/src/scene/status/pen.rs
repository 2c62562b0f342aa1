//! A cursor that lays out the status line from left to right.

use std::fmt;

use skiffwick_render::Align;

use crate::scene::space::{Vector, xy};
use crate::scene::sprite::SpriteSpec;
use crate::scene::world_canvas::{WorldCanvas, WorldTextStyle};

/// Text sizes, in units.
pub const SMALL: f32 = 0.36;
pub const MEDIUM: f32 = 0.5;
pub const LARGE: f32 = 0.76;

/// A canvas whose unit is the height of the status line, and a position on it.
pub struct StatusPen<'a, 'b> {
    pub canvas: WorldCanvas<'a, 'b>,
    pub at: Vector,
}

impl StatusPen<'_, '_> {
    /// Moves the pen on by `width`, however much or little `contents` draws.
    pub fn column(&mut self, width: f32, contents: impl FnOnce(&mut Self)) {
        let start = self.at;
        contents(self);
        self.at = start + xy(width, 0.0);
    }

    pub fn icon(&mut self, spec: SpriteSpec, scale: f32, width: f32) {
        self.canvas.draw(spec.at(self.at + xy(0.3, 0.0)).scaled(scale));
        self.at.x += width;
    }

    pub fn write(&mut self, text_style: WorldTextStyle, text: impl fmt::Display) {
        // Small text shares the baseline of medium text.
        let drop = if text_style.size == SMALL { 0.35 * (MEDIUM - SMALL) } else { 0.0 };
        let width = self.canvas.text(self.at + xy(0.0, drop), text_style, text);
        self.at.x += if text_style.align == Align::Right { -width } else { width };
    }
}
