//! A cursor that draws one part of the status line, from left to right.

use std::fmt::Display;

use skiffwick_render::{Align, Canvas, Colour};

use super::rows::{FIGURE_SIZE, Rows};
use crate::scene::params::DrawParams;
use crate::scene::space::{Vector, xy};
use crate::scene::sprite::SpriteInstance;
use crate::scene::world_canvas::{WorldCanvas, WorldTextStyle};

/// Text sizes, in units.
pub const SMALL: f32 = 0.36;
pub const MEDIUM: f32 = FIGURE_SIZE;
pub const LARGE: f32 = 0.76;
/// Between a figure and its word, and after a part's last word.
pub const SPACE: f32 = 0.1;
pub const GAP: f32 = 0.2;

/// A canvas whose unit is the height of a row, and a position on it.
pub struct StatusPen<'a, 'b> {
    pub canvas: WorldCanvas<'a, 'b>,
    pub at: Vector,
    /// Where the part's room ends.
    pub end: f32,
    /// No text is smaller, in units.
    smallest: f32,
    #[cfg(test)]
    pub marks: Vec<Mark>,
}

/// An icon or some text that has been drawn, in units.
#[cfg(test)]
#[derive(Debug)]
pub struct Mark {
    pub what: String,
    pub at: Vector,
    pub width: f32,
    /// `None` for an icon.
    pub text_size: Option<f32>,
}

impl<'a, 'b> StatusPen<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, rows: &Rows, params: &DrawParams) -> Self {
        let canvas = WorldCanvas::new(canvas, rows.band, params.time(), params.accessibility)
            .over(rows.band, rows.unit);
        Self {
            smallest: canvas.cells(params.smallest_text).min(MEDIUM),
            canvas,
            at: Vector::ZERO,
            end: 0.0,
            #[cfg(test)]
            marks: Vec::new(),
        }
    }

    pub fn room(&self) -> f32 {
        self.end - self.at.x
    }

    pub fn has_room(&self, width: f32) -> bool {
        // A part that was given just what it asked for must not lose it to rounding.
        width <= self.room() + 0.001
    }

    pub fn measure(&self, size: f32, text: impl Display) -> f32 {
        self.canvas.text_width(size.max(self.smallest), text)
    }

    /// Gives `contents` just `width`, and moves the pen on by that much.
    pub fn column(&mut self, width: f32, contents: impl FnOnce(&mut Self)) {
        let (start, end) = (self.at, self.end);
        self.end = start.x + width;
        contents(self);
        (self.at, self.end) = (start + xy(width, 0.0), end);
    }

    /// Draws an icon in the middle of the next `width`.
    pub fn icon(&mut self, icon: SpriteInstance, width: f32) {
        #[cfg(test)]
        self.marks.push(Mark { what: icon.spec.name.into(), at: self.at, width, text_size: None });
        self.canvas.draw(SpriteInstance { at: self.at + xy(width / 2.0, 0.0), ..icon });
        self.at.x += width;
    }

    pub fn write(&mut self, size: f32, colour: Colour, text: impl Display) {
        self.write_within(f32::INFINITY, size, colour, text);
    }

    /// Writes in the middle of the room that is left.
    pub fn write_centred(&mut self, size: f32, colour: Colour, text: impl Display) {
        self.at.x += (self.room() - self.measure(size, &text)) / 2.0;
        self.write(size, colour, text);
    }

    /// Text that is wider ends in an ellipsis.
    pub fn write_within(&mut self, width: f32, size: f32, colour: Colour, text: impl Display) {
        let is_small = size == SMALL;
        let size = size.max(self.smallest);
        // Small text shares the baseline of medium text.
        let at = self.at + xy(0.0, if is_small { 0.35 * (MEDIUM - size) } else { 0.0 });
        let text_style = WorldTextStyle { size, colour, align: Align::Left };
        let width = self.canvas.text_within(at, width, text_style, &text);
        #[cfg(test)]
        self.marks.push(Mark { what: text.to_string(), at, width, text_size: Some(size) });
        self.at.x += width;
    }

    /// The largest size, from `largest` down to `least`, at which `text` fits `width`.
    pub fn size_to_fit(&self, width: f32, largest: f32, least: f32, text: impl Display) -> f32 {
        // Each size is rasterised separately, so there are only a few.
        let mut sizes = (0..4).map(|step| largest - (largest - least) * step as f32 / 4.0);
        sizes.find(|&size| self.measure(size, &text) <= width + 0.001).unwrap_or(least)
    }
}
