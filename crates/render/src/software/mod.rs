//! Draws frames with the processor alone, repainting only what changed.

mod blit;
mod damage;
mod lanes;

pub(crate) use blit::paint;
use damage::Damage;
pub(crate) use lanes::LANES;

use crate::{Canvas, Colour, Frame, Image, Images, Paint, Rect, Renderer, Size};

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

    /// The parts that the latest frame repainted: none, if it was the same as the one before.
    pub fn repainted(&self) -> impl Iterator<Item = Rect> {
        self.damage.visible_parts(self.picture.size().into(), Damage::LAST_LAYER)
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
            self.damage = Damage::new(frame.size());
        }
        if !self.damage.assess(frame, images) {
            return;
        }
        let ground = (frame.size().into(), &Paint::Fill(Colour::BLACK.into()));
        let commands = frame.commands().iter().map(|command| (command.area, &command.paint));
        for (layer, (area, what)) in (0..).zip([ground].into_iter().chain(commands)) {
            for part in self.damage.visible_parts(area, layer) {
                paint(&mut self.picture, part, what, images);
            }
        }
    }
}

/// One drawing as a picture, for screenshots and tests.
pub fn snapshot(images: &mut Images, size: Size, draw: impl FnOnce(&mut Canvas)) -> Image {
    let mut frame = Frame::default();
    draw(&mut Canvas::new(&mut frame, images, size));
    let mut renderer = SoftwareRenderer::default();
    renderer.present(&frame, images);
    renderer.picture
}
