//! Lines of text. Anything that can be displayed is drawn as it is formatted, with no `String`.

use std::fmt::{self, Display, Write};

use super::Canvas;
use crate::images::{Font, GlyphKey, Key};
use crate::{Blend, Colour, Images, Rect};

/// Above this size, a third of a pixel between letters cannot be seen.
const LARGEST_FINELY_SPACED: i32 = 32;
const ELLIPSIS: char = '…';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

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
        self.size * 13 / 10
    }
}

impl Canvas<'_> {
    /// Draws one line and returns its width. `y` is half way up the capitals, and `x` is the
    /// left end, the middle or the right end, as the style has it.
    pub fn text(&mut self, text: impl Display, x: i32, y: i32, style: TextStyle) -> i32 {
        self.draw_line(&text, x, y, style)
    }

    pub fn text_width(&self, text: impl Display, size: i32) -> i32 {
        self.measure(&text, size)
    }

    /// Draws text from the top of `area`, broken between words to fit its width, and returns the
    /// height that it takes. That may be more than the area's.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> i32 {
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre_x(),
            Align::Right => area.right(),
        };
        let (mut rest, mut height) = (text, 0);
        while !rest.is_empty() {
            let line = self.take_line(&mut rest, style.size, area.width);
            self.text(line, x, area.y + height + style.line_height() / 2, style.within(area.width));
            height += style.line_height();
        }
        height
    }

    /// The height that [`Self::paragraph`] would take.
    pub fn paragraph_height(&self, text: &str, width: i32, style: TextStyle) -> i32 {
        let (mut rest, mut height) = (text, 0);
        while !rest.is_empty() {
            self.take_line(&mut rest, style.size, width);
            height += style.line_height();
        }
        height
    }

    /// Takes as many words as fit, but at least one, and never passes a line break.
    fn take_line<'t>(&self, text: &mut &'t str, size: i32, width: i32) -> &'t str {
        let whole = text.split('\n').next().unwrap_or_default();
        let mut ends = whole.match_indices(' ').map(|(end, _)| end).chain([whole.len()]);
        let first = ends.next().unwrap_or_default();
        let end = ends
            .take_while(|&end| self.text_width(&whole[..end], size) <= width)
            .last()
            .unwrap_or(first);
        *text = text.get(end + 1..).unwrap_or_default();
        &whole[..end]
    }

    fn measure(&self, text: &dyn Display, size: i32) -> i32 {
        let mut pen = Pen::new(size);
        for_each_character(text, |character| _ = pen.advance(&self.images.font, character));
        pen.x.round() as i32
    }

    fn draw_line(&mut self, text: &dyn Display, x: i32, y: i32, style: TextStyle) -> i32 {
        if style.size <= 0 || style.max_width <= 0 {
            return 0;
        }
        let full_width = self.measure(text, style.size);
        let width = full_width.min(style.max_width);
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let baseline = y + (self.images.font.cap_height(style.size) / 2.0).round() as i32;
        let room = match full_width > width {
            true => width as f32 - self.images.font.advance(ELLIPSIS, style.size),
            false => f32::INFINITY,
        };
        let (mut pen, mut is_cut) = (Pen::new(style.size), false);
        for_each_character(text, |character| {
            if !is_cut {
                let start = pen.advance(&self.images.font, character);
                is_cut = pen.x > room;
                self.draw_glyph(
                    if is_cut { ELLIPSIS } else { character },
                    left,
                    start,
                    baseline,
                    style,
                );
            }
        });
        width
    }

    fn draw_glyph(
        &mut self,
        character: char,
        left: i32,
        offset: f32,
        baseline: i32,
        style: TextStyle,
    ) {
        let offset = if style.size > LARGEST_FINELY_SPACED { offset.round() } else { offset };
        let phases = (offset * GlyphKey::PHASES as f32 + 0.5) as i32;
        let x = left + phases / GlyphKey::PHASES;
        if Rect::new(x, baseline, 0, 0).inset(-2 * style.size).overlaps(self.clip) {
            let key =
                GlyphKey { character, size: style.size, phase: (phases % GlyphKey::PHASES) as u8 };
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

/// The place along a line.
struct Pen {
    size: i32,
    x: f32,
    previous: char,
}

impl Pen {
    fn new(size: i32) -> Self {
        Self { size, x: 0.0, previous: '\n' }
    }

    /// Moves past a character, and returns where it starts.
    fn advance(&mut self, font: &Font, character: char) -> f32 {
        let mut start = self.x - font.kerning(self.previous, character, self.size);
        let mut advance = font.advance(character, self.size);
        // Figures stand on whole pixels, so a changing score needs only ten images.
        if character.is_ascii_digit() {
            (start, advance) = (start.round(), advance.round());
        }
        (self.x, self.previous) = (start + advance, character);
        start
    }
}

fn for_each_character(text: &dyn Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);
    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            piece.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    // The visitor never fails, and text that fails to format has nothing more to show.
    _ = write!(Visitor(visit), "{text}");
}
