//! A bank of fog. Its edge is where it stops hiding things, so only the inside swirls.

use skiffwick_render::Colour;

use super::space::{Heading, Vector};
use super::sprites::{FOG_1, FOG_2, FOG_3, FOG_BANK};
use super::world_canvas::WorldCanvas;

const MIST: Colour = Colour::hex(0xc4dde6);
/// Of the bank as its sprite is drawn.
const DRAWN_RADIUS: f32 = 2.5;
/// A damaged replay may ask for any size.
const LARGEST_RADIUS: f32 = 10.0;

/// `radius` is in cells.
pub fn draw(canvas: &mut WorldCanvas, at: Vector, radius: f32) {
    let scale = radius.clamp(0.0, LARGEST_RADIUS) / DRAWN_RADIUS;
    canvas.draw(FOG_BANK.at(at).scaled(scale).tinted(MIST));
    if canvas.accessibility.high_contrast {
        return;
    }
    let swirl = Heading(canvas.motion(canvas.time.cycle(1500)));
    for (puff, place) in [(FOG_1, 0.0), (FOG_2, 0.33), (FOG_3, 0.67)] {
        let offset = swirl.turned(place).ahead(1.05 * scale);
        canvas.draw(puff.at(at).shifted(offset).scaled(scale).tinted(MIST).faded(0.22));
    }
}
