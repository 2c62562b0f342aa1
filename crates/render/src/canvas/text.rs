//! Lines and paragraphs of text.

use std::fmt::Display;

use super::Canvas;
use crate::images::{GlyphKey, Key, Pen, ShapedGlyph};
use crate::{Blend, Colour, Images, Rect};

/// Above this size, a third of a pixel between letters cannot be seen.
const LARGEST_FINELY_SPACED: i32 = 32;
const ELLIPSIS: char = '…';

/// Which part of a line is at the position given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

/// How a line of text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// Of the em, in pixels. Capitals are two thirds as tall.
    pub size: i32,
    pub colour: Colour,
    pub align: Align,
    /// A longer line is cut short, and ends in an ellipsis.
    pub max_width: i32,
}

impl TextStyle {
    pub const fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, align: Align::Left, max_width: i32::MAX }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn within(self, max_width: i32) -> Self {
        Self { max_width, ..self }
    }

    pub const fn line_height(self) -> i32 {
        Self::line_height_of(self.size)
    }

    pub const fn line_height_of(size: i32) -> i32 {
        size * 13 / 10
    }
}

impl Canvas<'_> {
    /// Draws one line and returns its width. `y` is half way up the capitals, and `x` is the
    /// left end, the middle or the right end, as the style has it.
    pub fn text(&mut self, text: impl Display, x: i32, y: i32, style: TextStyle) -> i32 {
        self.draw_line(&text, x, y, style)
    }

    pub fn text_width(&self, text: impl Display, size: i32) -> i32 {
        self.images.text_width(text, size)
    }

    /// Draws text in the middle of `area`'s height, broken into lines that fit its width.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) {
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre_x(),
            Align::Right => area.right(),
        };
        let lines = self.images.wrap(text, style.size, area.width);
        let first = area.centre_y() - (lines.len() as i32 - 1) * style.line_height() / 2;
        for (index, line) in (0..).zip(lines) {
            self.text(line, x, first + index * style.line_height(), style);
        }
    }

    fn draw_line(&mut self, text: &dyn Display, x: i32, y: i32, style: TextStyle) -> i32 {
        if style.size <= 0 || style.max_width <= 0 {
            return 0;
        }
        let full_width = self.text_width(text, style.size);
        let width = full_width.min(style.max_width);
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let baseline = y + (self.images.font.cap_height(style.size) / 2.0).round() as i32;
        let ellipsis = self.images.font.shape(&ELLIPSIS)[0];
        let room = match full_width > width {
            true => width as f32 - ellipsis.advance * style.size as f32,
            false => f32::INFINITY,
        };
        let mut pen = Pen::new(style.size);
        for glyph in self.images.font.shape(text).iter() {
            let start = pen.advance(glyph);
            if pen.x > room {
                self.draw_glyph(&ellipsis, left, start, baseline, style);
                break;
            }
            self.draw_glyph(glyph, left, start, baseline, style);
        }
        width
    }

    fn draw_glyph(
        &mut self,
        glyph: &ShapedGlyph,
        left: i32,
        offset: f32,
        baseline: i32,
        style: TextStyle,
    ) {
        let baseline = baseline - (glyph.offset.1 * style.size as f32).round() as i32;
        let offset = if style.size > LARGEST_FINELY_SPACED { offset.round() } else { offset };
        let phases = (offset * GlyphKey::PHASES as f32 + 0.5) as i32;
        let x = left + phases / GlyphKey::PHASES;
        if Rect::new(x, baseline, 0, 0).inset(-2 * style.size).overlaps(self.clip) {
            let key = GlyphKey {
                glyph: glyph.glyph,
                size: style.size,
                phase: (phases % GlyphKey::PHASES) as u8,
            };
            let Images { font, cache, .. } = &mut *self.images;
            let glyph = cache.find_or_draw(
                Key::Glyph(key),
                || font.bounds(key),
                |image, bounds| font.draw(key, image, bounds),
            );
            self.place(glyph, x, baseline, style.colour, Blend::Normal);
        }
    }
}
