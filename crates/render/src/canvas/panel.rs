//! Rounded rectangles of any size, from the quarters of one small disc and a few fills.

use super::Canvas;
use crate::images::Key;
use crate::{Blend, Colour, Image, Pixel, Rect};

impl Canvas<'_> {
    pub fn panel(&mut self, area: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(area.width / 2).min(area.height / 2).max(0);
        self.corners(area, radius, radius, colour);
        self.top_and_bottom(area, radius, radius, colour);
        self.fill(Rect::new(area.x, area.y + radius, area.width, area.height - 2 * radius), colour);
    }

    /// The rim of a panel, lying just inside `area`.
    pub fn outline(&mut self, area: Rect, radius: i32, thickness: i32, colour: Colour) {
        let half = (area.width.min(area.height) / 2).max(0);
        let thickness = thickness.clamp(0, half);
        let radius = radius.clamp(0, half);
        let corner = radius.max(thickness);
        self.corners(area, radius, thickness, colour);
        self.top_and_bottom(area, radius, thickness, colour);
        for x in [area.x, area.right() - thickness] {
            self.fill(Rect::new(x, area.y + corner, thickness, area.height - 2 * corner), colour);
        }
        // A rim thicker than its corners leaves a notch beside each.
        for x in [area.x, area.right() - radius] {
            for y in [area.y + radius, area.bottom() - corner] {
                self.fill(Rect::new(x, y, radius, corner - radius), colour);
            }
        }
    }

    fn top_and_bottom(&mut self, area: Rect, radius: i32, thickness: i32, colour: Colour) {
        for y in [area.y, area.bottom() - thickness] {
            self.fill(Rect::new(area.x + radius, y, area.width - 2 * radius, thickness), colour);
        }
    }

    fn corners(&mut self, area: Rect, radius: i32, thickness: i32, colour: Colour) {
        if radius == 0 {
            return;
        }
        let ring = self.images.cache.find_or_draw(
            Key::Ring { radius, thickness },
            || Rect::centred(0, 0, 2 * radius, 2 * radius),
            |image, _| draw_ring(image, radius, thickness),
        );
        let (left, right) = (area.x + radius, area.right() - radius);
        let (top, bottom) = (area.y + radius, area.bottom() - radius);
        for (centre_x, x) in [(left, area.x), (right, right)] {
            for (centre_y, y) in [(top, area.y), (bottom, bottom)] {
                self.clipped(Rect::new(x, y, radius, radius), |canvas| {
                    canvas.place(ring, centre_x, centre_y, colour, Blend::Normal);
                });
            }
        }
    }
}

/// In white, to be tinted. A ring as thick as its radius is a disc.
fn draw_ring(image: &mut Image, radius: i32, thickness: i32) {
    let from_centre = |position: i32| (position - radius) as f32 + 0.5;
    for y in 0..2 * radius {
        for (x, pixel) in (0..).zip(image.row_mut(0, y, 2 * radius)) {
            let distance = from_centre(x).hypot(from_centre(y));
            let within = |radius: i32| (radius as f32 + 0.5 - distance).clamp(0.0, 1.0);
            *pixel =
                Pixel::from(Colour::WHITE.opacity(within(radius) - within(radius - thickness)))
                    .pack();
        }
    }
}
