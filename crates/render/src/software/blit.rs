//! Carries out one command, row by row.

use super::rows;
use crate::{Blend, Colour, Corners, Image, Images, Paint, Pixel, Rect};

/// Paints `area`, which may be any part of the command's own: the pixels come out the same.
pub(crate) fn paint(target: &mut Image, area: Rect, paint: &Paint, images: &Images) {
    match *paint {
        Paint::Fill(colour) => {
            for y in area.y..area.bottom() {
                rows::fill(target.row_mut(area.x, y, area.width), colour);
            }
        }
        Paint::Image { image, x, y, tint, blend } => {
            let Some(source) = images.get(image) else { return };
            let blit = Blit { target, area, source, x, y };
            match (blend, tint == Pixel::from(Colour::WHITE)) {
                (Blend::Normal, true) if images.cache.is_opaque(image) => {
                    blit.each_row(|to, from, _| to.copy_from_slice(from));
                }
                (Blend::Normal, true) => blit.each_row(|to, from, _| rows::over(to, from)),
                (Blend::Normal, false) => {
                    blit.each_row(|to, from, _| rows::tinted_over(to, from, tint))
                }
                (Blend::Additive, _) => blit.each_row(|to, from, _| rows::add(to, from, tint)),
            }
        }
        Paint::Fade { image, x, y, span, corners } => {
            let Some(source) = images.get(image) else { return };
            Blit { target, area, source, x, y }.each_row(|to, from, row| {
                rows::fading_over(to, from, ramp(corners, span, area.x, row));
            });
        }
    }
}

/// An image whose top left corner lies at `x`, `y` of the target.
struct Blit<'a> {
    target: &'a mut Image,
    area: Rect,
    source: &'a Image,
    x: i32,
    y: i32,
}

impl Blit<'_> {
    #[inline(always)]
    fn each_row(self, mut blend: impl FnMut(&mut [u32], &[u32], i32)) {
        let Self { target, area, source, x, y } = self;
        for row in area.y..area.bottom() {
            blend(
                target.row_mut(area.x, row, area.width),
                source.row(area.x - x, row - y, area.width),
                row,
            );
        }
    }
}

/// The opacities along row `y` of `span` from column `x` on, taken at the centres of the pixels.
fn ramp(corners: Corners, span: Rect, x: i32, y: i32) -> rows::Ramp {
    let down = |top: u8, bottom: u8| {
        let (top, bottom) = (i32::from(top) * rows::Ramp::ONE, i32::from(bottom) * rows::Ramp::ONE);
        let step = (bottom - top) / span.height;
        top + step * (y - span.y) + step / 2
    };
    let left = down(corners.top_left, corners.bottom_left);
    let step = (down(corners.top_right, corners.bottom_right) - left) / span.width;
    rows::Ramp { start: left + step * (x - span.x) + step / 2, step }
}
