//! Reads an SVG font, and draws its letters.

use resvg::tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::{Image, Rect};

/// Stands for any character that the font lacks.
const FALLBACK: char = '?';

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GlyphKey {
    pub character: char,
    pub size: i32,
    /// How far right of a whole pixel the letter starts, in steps of `1 / PHASES`.
    pub phase: u8,
}

impl GlyphKey {
    pub const PHASES: i32 = 3;
}

/// Lengths are in ems.
struct Glyph {
    advance: f32,
    /// In the font's own units, with y running up. It is read when the letter is first drawn.
    path_data: &'static str,
}

pub(crate) struct Font {
    units_per_em: f32,
    cap_height: f32,
    x_height: f32,
    glyphs: FxHashMap<char, Glyph>,
    /// How much closer a pair of characters stands.
    kerning: FxHashMap<(char, char), f32>,
}

impl Font {
    pub fn parse(svg: &'static str) -> Option<Self> {
        let document = Document::parse(svg).ok()?;
        let elements = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        let face = elements("font-face").next()?;
        let units_per_em: f32 = face.attribute("units-per-em")?.parse().ok()?;
        let ems =
            |node: Node, name| Some(node.attribute(name)?.parse::<f32>().ok()? / units_per_em);

        let mut glyphs = FxHashMap::default();
        for node in elements("glyph") {
            let path_data = &svg[node.attribute_node("d")?.range_value()];
            let glyph = Glyph { advance: ems(node, "horiz-adv-x")?, path_data };
            glyphs.insert(node.attribute("unicode")?.chars().next()?, glyph);
        }
        let mut kerning = FxHashMap::default();
        for node in elements("hkern") {
            let (left, closer) = (code_point(node.attribute("u1")?)?, ems(node, "k")?);
            for right in node.attribute("u2")?.split(',') {
                kerning.insert((left, code_point(right)?), closer);
            }
        }
        let (cap_height, x_height) = (ems(face, "cap-height")?, ems(face, "x-height")?);
        glyphs.contains_key(&FALLBACK).then_some(Self {
            units_per_em,
            cap_height,
            x_height,
            glyphs,
            kerning,
        })
    }

    fn glyph(&self, character: char) -> &Glyph {
        self.glyphs.get(&character).unwrap_or_else(|| &self.glyphs[&FALLBACK])
    }

    pub fn advance(&self, character: char, size: i32) -> f32 {
        self.glyph(character).advance * size as f32
    }

    pub fn kerning(&self, left: char, right: char, size: i32) -> f32 {
        self.kerning.get(&(left, right)).map_or(0.0, |closer| closer * size as f32)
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
        outline(self.glyph(key.character).path_data)?.transform(transform)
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

/// Reads the form `U+41`.
fn code_point(text: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(text.strip_prefix("U+")?, 16).ok()?)
}

fn outline(path_data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(path_data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
