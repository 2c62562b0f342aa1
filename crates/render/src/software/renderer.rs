//! Presents frames into one picture.

use super::blit::paint;
use super::damage::{Band, Damage, GROUND};
use crate::{Colour, Frame, Image, Images, Paint, Rect, Renderer};

/// Presents into a picture of its own, which a front end then sends to the window.
///
/// It knows images by their ids, so it serves one [`Images`] all its life.
#[derive(Default)]
pub struct SoftwareRenderer {
    picture: Image,
    damage: Damage,
}

impl SoftwareRenderer {
    pub fn picture(&self) -> &Image {
        &self.picture
    }

    pub fn into_picture(self) -> Image {
        self.picture
    }

    /// The parts that the latest frame repainted: none, if it was the same as the one before.
    pub fn repainted(&self) -> impl Iterator<Item = Rect> {
        self.damage.bands().iter().flat_map(Band::changed_parts)
    }

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        self.damage.forget();
    }
}

impl Renderer for SoftwareRenderer {
    fn present(&mut self, frame: &Frame, images: &Images) {
        if self.picture.size() != frame.size() {
            // The old picture goes first, so that the two are never held together.
            self.picture = Image::default();
            self.picture = Image::transparent(frame.size());
        }
        self.damage.assess(frame, images);
        for band in self.damage.bands() {
            paint_band(&mut self.picture, 0, band, frame, images);
        }
    }
}

/// Paints what has changed in a band, on a target whose first row is row `top` of the frame.
pub(super) fn paint_band(
    target: &mut Image,
    top: i32,
    band: &Band,
    frame: &Frame,
    images: &Images,
) {
    for part in band.visible_parts(band.area(), GROUND) {
        paint(target, part.shifted(0, -top), &Paint::Fill(Colour::BLACK.into()), images);
    }
    for &layer in band.layers() {
        let command = &frame.commands()[layer as usize - 1];
        for part in band.visible_parts(command.area, layer) {
            paint(target, part.shifted(0, -top), &command.paint.raised(top), images);
        }
    }
}
