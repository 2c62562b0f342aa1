//! Software rendering with no picture of its own, for a window that remembers what it was sent.

use super::damage::{Damage, TILE_HEIGHT};
use super::renderer::paint_band;
use crate::{Frame, Image, Images, Rect, Size};

/// A changed tile is always painted from the ground up, so one band of pixels is all that is needed.
///
/// It knows images by their ids, so it serves one [`Images`] all its life.
#[derive(Default)]
pub struct StripRenderer {
    damage: Damage,
    strip: Image,
    /// The rows of one part, put end to end.
    part: Vec<u32>,
}

impl StripRenderer {
    /// Makes the next frame send everything, as when the window has been uncovered.
    pub fn invalidate(&mut self) {
        self.damage.forget();
    }

    /// Gives `send` the place and the pixels of each part that differs from the last frame.
    pub fn send_changes(
        &mut self,
        frame: &Frame,
        images: &Images,
        mut send: impl FnMut(Rect, &[u32]),
    ) {
        let size = Size::new(frame.size().width, TILE_HEIGHT);
        if self.strip.size() != size {
            self.strip = Image::transparent(size);
        }
        self.damage.assess(frame, images);
        for band in self.damage.bands() {
            paint_band(&mut self.strip, band.area().y, band, frame, images);
            for part in band.changed_parts() {
                if part.width == size.width {
                    send(part, &self.strip.pixels()[..part.size().pixel_count()]);
                    continue;
                }
                self.part.clear();
                for row in 0..part.height {
                    self.part.extend_from_slice(self.strip.row(part.x, row, part.width));
                }
                send(part, &self.part);
            }
        }
    }
}
