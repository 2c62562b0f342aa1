//! Measures text and breaks it into lines, which a layout needs before there is a canvas.

use std::fmt::Display;

use super::{Images, ShapedGlyph};

impl Images {
    /// In pixels, at this size of the em.
    pub fn text_width(&self, text: impl Display, size: i32) -> i32 {
        let mut pen = Pen::new(size);
        self.font.shape(&text).iter().for_each(|glyph| _ = pen.advance(glyph));
        pen.x.round() as i32
    }

    /// Breaks at spaces and line breaks, and inside a word only if it is wider than a line.
    pub fn wrap<'t>(&self, text: &'t str, size: i32, width: i32) -> Vec<&'t str> {
        let fits = |line: &str| self.text_width(line, size) <= width;
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            let is_blank = rest.is_empty();
            while !rest.is_empty() && !fits(rest) {
                let fitting = |ends: &mut dyn Iterator<Item = usize>| {
                    ends.filter(|&end| end > 0).take_while(|&end| fits(&rest[..end])).last()
                };
                let end = fitting(&mut break_points(rest))
                    .or_else(|| fitting(&mut rest.char_indices().map(|(end, _)| end)))
                    .unwrap_or(rest.ceil_char_boundary(1));
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start_matches(' ');
            }
            lines.extend((is_blank || !rest.is_empty()).then_some(rest));
        }
        lines
    }

    /// The width of the widest piece that [`Self::wrap`] keeps whole if it can.
    pub fn word_width(&self, text: &str, size: i32) -> i32 {
        let words = text.split([' ', '\n']).flat_map(|word| word.split_inclusive(BREAKS_AFTER));
        words.map(|word| self.text_width(word, size)).max().unwrap_or(0)
    }
}

/// So that compound words and paths break where a reader expects.
const BREAKS_AFTER: [char; 3] = ['-', '/', '\\'];

/// Where a line may end.
fn break_points(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().filter_map(|(at, character)| match character {
        ' ' => Some(at),
        _ => BREAKS_AFTER.contains(&character).then_some(at + 1),
    })
}

/// The place along a line.
pub(crate) struct Pen {
    size: f32,
    pub x: f32,
}

impl Pen {
    pub fn new(size: i32) -> Self {
        Self { size: size as f32, x: 0.0 }
    }

    /// Moves past a glyph, and returns where it is drawn.
    pub fn advance(&mut self, glyph: &ShapedGlyph) -> f32 {
        let (mut start, mut advance) = (self.x, glyph.advance * self.size);
        // Figures stand on whole pixels, so a changing score needs only ten images.
        if glyph.is_digit {
            (start, advance) = (start.round(), advance.round());
        }
        self.x = start + advance;
        (start + glyph.offset.0 * self.size).max(0.0)
    }
}
