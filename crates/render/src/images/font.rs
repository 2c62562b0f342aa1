//! Shapes text with harfrust, and draws the glyphs that skrifa reads from the font file.

use std::cell::RefCell;
use std::fmt::{Display, Write};
use std::rc::Rc;

use harfrust::{Buffer, Feature, ShapeOptions, ShaperFont, Tag};
use resvg::tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Transform};
use rustc_hash::FxHashMap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::{Image, Rect};

/// Lining figures, all of one width.
const FEATURES: [&[u8; 4]; 2] = [b"lnum", b"tnum"];
/// Many screens' worth. The cache starts again when it is full.
const MAX_SHAPED_LINES: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GlyphKey {
    pub glyph: u32,
    pub size: i32,
    /// How far right of a whole pixel the letter starts, in steps of `1 / PHASES`.
    pub phase: u8,
}

impl GlyphKey {
    pub const PHASES: i32 = 3;
}

/// One glyph of a shaped line. Lengths are in ems, with y running up.
#[derive(Clone, Copy)]
pub(crate) struct ShapedGlyph {
    pub glyph: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    pub is_digit: bool,
}

#[derive(Default)]
struct ShapedLines {
    /// Reused, so that looking up a line does not allocate.
    text: String,
    lines: FxHashMap<String, Rc<[ShapedGlyph]>>,
}

pub(crate) struct Font {
    outlines: FontRef<'static>,
    shaping: harfrust::Font,
    units_per_em: f32,
    cap_height: f32,
    x_height: f32,
    shaped: RefCell<ShapedLines>,
}

impl Font {
    pub fn new(file: &'static [u8]) -> Option<Self> {
        let outlines = FontRef::new(file).ok()?;
        let metrics = outlines.metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = f32::from(metrics.units_per_em);
        Some(Self {
            shaping: harfrust::Font::new(file, 0)?,
            units_per_em,
            cap_height: metrics.cap_height? / units_per_em,
            x_height: metrics.x_height? / units_per_em,
            outlines,
            shaped: RefCell::default(),
        })
    }

    pub fn shape(&self, line: &dyn Display) -> Rc<[ShapedGlyph]> {
        let ShapedLines { text, lines } = &mut *self.shaped.borrow_mut();
        text.clear();
        // Text that fails to format has nothing more to show.
        _ = write!(text, "{line}");
        if let Some(glyphs) = lines.get(text) {
            return glyphs.clone();
        }
        if lines.len() == MAX_SHAPED_LINES {
            lines.clear();
        }
        lines.entry(text.clone()).or_insert(self.shape_afresh(text)).clone()
    }

    fn shape_afresh(&self, text: &str) -> Rc<[ShapedGlyph]> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let features = FEATURES.map(|tag| Feature::new(Tag::new(tag), 1, ..));
        let options = ShapeOptions::new().features(&features);
        if harfrust::shape(&ShaperFont::new(&self.shaping), &mut buffer, options).is_err() {
            return Rc::new([]);
        }
        let ems = |units: i32| units as f32 / self.units_per_em;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(info, position)| ShapedGlyph {
                glyph: info.glyph_id,
                advance: ems(position.x_advance),
                offset: (ems(position.x_offset), ems(position.y_offset)),
                is_digit: text.as_bytes()[info.cluster as usize].is_ascii_digit(),
            })
            .collect()
    }

    pub fn cap_height(&self, size: i32) -> f32 {
        self.cap_height * self.upright_size(size)
    }

    /// The size nudged so that small letters are a whole number of pixels tall, and so crisp.
    fn upright_size(&self, size: i32) -> f32 {
        (self.x_height * size as f32).round().max(1.0) / self.x_height
    }

    fn placed_outline(&self, key: GlyphKey) -> Option<Path> {
        let across = key.size as f32 / self.units_per_em;
        let up = self.upright_size(key.size) / self.units_per_em;
        let shift = f32::from(key.phase) / GlyphKey::PHASES as f32;
        let transform = Transform::from_scale(across, -up).post_translate(shift, 0.0);
        let mut path = PathPen::default();
        let glyph = self.outlines.outline_glyphs().get(GlyphId::new(key.glyph))?;
        glyph.draw(Size::unscaled(), &mut path).ok()?;
        path.0.finish()?.transform(transform)
    }

    /// What a letter covers, measured from its start on the baseline.
    pub fn bounds(&self, key: GlyphKey) -> Rect {
        let bounds = self.placed_outline(key).and_then(|outline| outline.bounds().round_out());
        bounds.map_or_else(Rect::default, |b| {
            Rect::from_edges(b.left(), b.top(), b.right(), b.bottom())
        })
    }

    /// Draws in white, to be tinted.
    pub fn draw(&self, key: GlyphKey, image: &mut Image, bounds: Rect) {
        let Some(outline) = self.placed_outline(key) else { return };
        let mut paint = Paint::default();
        paint.set_color(Color::WHITE);
        let transform = Transform::from_translate(-bounds.x as f32, -bounds.y as f32);
        image.with_skia(|pixmap| {
            pixmap.fill_path(&outline, &paint, FillRule::Winding, transform, None)
        });
    }
}

#[derive(Default)]
struct PathPen(PathBuilder);

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
