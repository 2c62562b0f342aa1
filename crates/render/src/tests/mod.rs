mod atlas;
mod blending;
mod cache;
mod canvas;
mod damage;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use skiffwick_assets::art;

use crate::{Baked, Canvas, Colour, Frame, Images, Pixel, Rect, Size};

/// Red on the left and blue on the right, in the top half only.
const FLAG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
    <path d="M0 0H1V1H0Z" fill="#f00"/><path d="M1 0H2V1H1Z" fill="#00f"/></svg>"##;
const DISC: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2">
    <circle r="1" fill="#fc6" opacity=".7"/></svg>"##;
const RED: Colour = Colour::hex(0xff0000);
const BLUE: Colour = Colour::hex(0x0000ff);

fn images() -> Images {
    Images::new(&[("flag", FLAG), ("disc", DISC)], art::FONT)
}

fn record(images: &mut Images, size: Size, draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut Canvas::new(&mut frame, images, size));
    frame
}

/// An opaque picture in which neighbouring pixels differ.
fn tartan(canvas: &mut Canvas, key: i32, size: Size) -> Baked {
    canvas.bake(key, size, |painter| {
        painter.map_pixels(|x, y, _| Pixel {
            red: (x * 7) as u8,
            green: (y * 5) as u8,
            blue: key as u8,
            alpha: 255,
        });
    })
}

struct Rng(Xoshiro256PlusPlus);

impl Rng {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, limit: i32) -> i32 {
        (self.0.next_u64() % limit as u64) as i32
    }

    fn byte(&mut self) -> u8 {
        self.below(256) as u8
    }

    /// Opaque half the time.
    fn colour(&mut self) -> Colour {
        let alpha = if self.below(2) == 0 { 255 } else { self.byte() };
        Colour { red: self.byte(), green: self.byte(), blue: self.byte(), alpha }
    }

    /// Often reaching over an edge of the window.
    fn rect(&mut self, window: Size) -> Rect {
        let (x, y) = (self.below(window.width + 40) - 30, self.below(window.height + 40) - 30);
        Rect::new(x, y, 1 + self.below(90), 1 + self.below(70))
    }
}
