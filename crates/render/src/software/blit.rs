//! Carries out one command.

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::lanes::{self, Factors, Pixels};
use crate::image::LANES;
use crate::{Blend, Colour, Corners, Image, Images, Paint, Pixel, Rect};

/// Paints `area`, which may be any part of the command's own: the pixels come out the same.
pub(crate) fn paint(target: &mut Image, area: Rect, paint: &Paint, images: &Images) {
    dispatch!(Level::new(), simd => paint_with(simd, target, area, paint, images));
}

#[inline(always)]
fn paint_with<S: Simd>(simd: S, target: &mut Image, area: Rect, paint: &Paint, images: &Images) {
    match *paint {
        Paint::Fill(colour) if colour.alpha == u8::MAX => {
            for y in area.y..area.bottom() {
                target.row_mut(area.x, y, area.width).fill(colour.pack());
            }
        }
        Paint::Fill(colour) => blend(simd, target, area, Pixels::splat(simd, colour.pack())),
        Paint::Image { image, x, y, tint, blend: mode } => {
            let Some(source) = images.get(image) else { return };
            let placed = Placed { simd, source, x, y };
            let tint = if mode == Blend::Additive { Pixel { alpha: 0, ..tint } } else { tint };
            if tint != Colour::WHITE.into() {
                let tint = Factors::of_channels(Pixels::splat(simd, tint.pack()));
                blend(simd, target, area, Tinted { placed, tint });
            } else if images.cache.is_opaque(image) {
                for row in area.y..area.bottom() {
                    let pixels = source.row(area.x - x, row - y, area.width);
                    target.row_mut(area.x, row, area.width).copy_from_slice(pixels);
                }
            } else {
                blend(simd, target, area, placed);
            }
        }
        Paint::Fade { image, x, y, span, corners } => {
            let Some(source) = images.get(image) else { return };
            blend(simd, target, area, Fading::new(Placed { simd, source, x, y }, span, corners));
        }
    }
}

/// The one blending loop. The end of a row is blended as a whole eight with the surplus made
/// clear, which changes nothing; an [`Image`] ends in padding to allow it.
#[inline(always)]
fn blend<S: Simd>(simd: S, target: &mut Image, area: Rect, source: impl Source<S>) {
    let (eights, surplus) = (area.width as usize / LANES, area.width as usize % LANES);
    for y in area.y..area.bottom() {
        let (row, _) = target.onwards_mut(area.x, y).as_chunks_mut::<LANES>();
        let mut source_row = source.row(area.x, y);
        for (index, below) in row[..eights].iter_mut().enumerate() {
            lanes::lay_over(simd, source.pixels(&mut source_row, index), below);
        }
        if surplus > 0 {
            let above = lanes::first(simd, surplus, source.pixels(&mut source_row, eights));
            lanes::lay_over(simd, above, &mut row[eights]);
        }
    }
}

/// What is laid over the target.
trait Source<S: Simd> {
    type Row;
    /// Gets ready for the target's row `y`, from column `x`.
    fn row(&self, x: i32, y: i32) -> Self::Row;
    /// The eight at `index`. They are asked for in order.
    fn pixels(&self, row: &mut Self::Row, index: usize) -> Pixels<S>;
}

/// A plain colour.
impl<S: Simd> Source<S> for Pixels<S> {
    type Row = ();

    #[inline(always)]
    fn row(&self, _: i32, _: i32) {}

    #[inline(always)]
    fn pixels(&self, (): &mut (), _: usize) -> Self {
        *self
    }
}

/// An image whose top left corner lies at `x`, `y` of the target.
struct Placed<'a, S> {
    simd: S,
    source: &'a Image,
    x: i32,
    y: i32,
}

impl<'a, S: Simd> Source<S> for Placed<'a, S> {
    type Row = &'a [[u32; LANES]];

    #[inline(always)]
    fn row(&self, x: i32, y: i32) -> Self::Row {
        self.source.onwards(x - self.x, y - self.y).as_chunks().0
    }

    #[inline(always)]
    fn pixels(&self, row: &mut Self::Row, index: usize) -> Pixels<S> {
        Pixels::from_slice(self.simd, &row[index])
    }
}

struct Tinted<'a, S: Simd> {
    placed: Placed<'a, S>,
    tint: Factors<S>,
}

impl<'a, S: Simd> Source<S> for Tinted<'a, S> {
    type Row = &'a [[u32; LANES]];

    #[inline(always)]
    fn row(&self, x: i32, y: i32) -> Self::Row {
        self.placed.row(x, y)
    }

    #[inline(always)]
    fn pixels(&self, row: &mut Self::Row, index: usize) -> Pixels<S> {
        self.tint.apply(self.placed.pixels(row, index))
    }
}

struct Fading<'a, S> {
    placed: Placed<'a, S>,
    span: Rect,
    /// Down the left and the right edge of the span.
    edges: [Ramp; 2],
}

impl<'a, S> Fading<'a, S> {
    #[inline(always)]
    fn new(placed: Placed<'a, S>, span: Rect, corners: Corners) -> Self {
        let fixed = |opacity: u8| i32::from(opacity) << Ramp::FRACTION_BITS;
        let left = Ramp::between(fixed(corners.top_left), fixed(corners.bottom_left), span.height);
        let right =
            Ramp::between(fixed(corners.top_right), fixed(corners.bottom_right), span.height);
        Self { placed, span, edges: [left, right] }
    }
}

struct FadingRow<'a, S: Simd> {
    pixels: &'a [[u32; LANES]],
    /// Of the next eight pixels, and how much more those of the eight after them are.
    opacities: i32x8<S>,
    stride: i32,
}

impl<'a, S: Simd> Source<S> for Fading<'a, S> {
    type Row = FadingRow<'a, S>;

    #[inline(always)]
    fn row(&self, x: i32, y: i32) -> Self::Row {
        let [left, right] = self.edges.map(|edge| edge.at(y - self.span.y));
        let across = Ramp::between(left, right, self.span.width);
        let places = i32x8::from_slice(self.placed.simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        let rounding = 1 << (Ramp::FRACTION_BITS - 1);
        FadingRow {
            pixels: self.placed.row(x, y),
            opacities: places * across.step + (across.at(x - self.span.x) + rounding),
            stride: across.step * LANES as i32,
        }
    }

    #[inline(always)]
    fn pixels(&self, row: &mut Self::Row, index: usize) -> Pixels<S> {
        let opacities = Factors::uniform((row.opacities >> Ramp::FRACTION_BITS).bitcast());
        row.opacities += row.stride;
        opacities.apply(self.placed.pixels(&mut row.pixels, index))
    }
}

/// An opacity that changes steadily from the centre of one pixel to the next, in fixed point.
#[derive(Clone, Copy)]
struct Ramp {
    start: i32,
    step: i32,
}

impl Ramp {
    const FRACTION_BITS: u32 = 16;

    #[inline(always)]
    fn between(first_edge: i32, last_edge: i32, pixels: i32) -> Self {
        let step = (last_edge - first_edge) / pixels;
        Self { start: first_edge + step / 2, step }
    }

    #[inline(always)]
    fn at(self, pixel: i32) -> i32 {
        self.start + self.step * pixel
    }
}
