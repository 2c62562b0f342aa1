//! What screens draw on.

mod baked;
mod panel;
mod sprite;
mod text;

pub use baked::{Baked, Painter};
pub use sprite::Sprite;
pub use text::{Align, TextStyle};

use crate::images::Cached;
use crate::{Blend, Colour, Command, Frame, Image, Images, Paint, Rect, Size, software};

/// More than a busy frame holds, so that play need not make room.
const USUAL_COMMANDS: usize = 4096;

enum Target<'a> {
    /// Commands are recorded.
    Frame(&'a mut Frame),
    /// Commands are carried out at once.
    Image(&'a mut Image),
}

/// What screens draw on. It records a frame, or paints an image.
pub struct Canvas<'a> {
    target: Target<'a>,
    images: &'a mut Images,
    size: Size,
    clip: Rect,
    opacity: f32,
}

impl<'a> Canvas<'a> {
    /// Empties `frame`, keeping its memory, and begins a new one of the given size.
    pub fn new(frame: &'a mut Frame, images: &'a mut Images, size: Size) -> Self {
        frame.size = size;
        frame.commands.clear();
        frame.commands.reserve(USUAL_COMMANDS);
        images.cache.begin_frame(size);
        Self::on(Target::Frame(frame), images, size)
    }

    fn on(target: Target<'a>, images: &'a mut Images, size: Size) -> Self {
        Self { target, images, size, clip: size.into(), opacity: 1.0 }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// For measuring text.
    pub fn images(&self) -> &Images {
        self.images
    }

    /// The whole canvas, whatever the clip.
    pub fn area(&self) -> Rect {
        self.size.into()
    }

    /// Nothing that `draw` draws falls outside `area`.
    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Multiplies the opacity of each thing that `draw` draws, from 0 to 1.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        let result = draw(self);
        self.opacity = outer;
        result
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let colour = colour.opacity(self.opacity);
        if colour.alpha > 0 {
            self.emit(area, Paint::Fill(colour.into()));
        }
    }

    /// Draws a cached image with its origin at `x`, `y`.
    #[inline]
    fn place(&mut self, cached: Cached, x: i32, y: i32, tint: Colour, blend: Blend) {
        let area = cached.bounds.shifted(x, y);
        let tint = tint.opacity(self.opacity);
        if tint.alpha > 0 {
            self.emit(
                area,
                Paint::Image { image: cached.id, x: area.x, y: area.y, tint: tint.into(), blend },
            );
        }
    }

    #[inline]
    fn emit(&mut self, area: Rect, paint: Paint) {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return;
        }
        match &mut self.target {
            Target::Frame(frame) => frame.commands.push(Command { area, paint }),
            Target::Image(image) => software::paint(image, area, &paint, self.images),
        }
    }
}
