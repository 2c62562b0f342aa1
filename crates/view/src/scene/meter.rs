//! A ring of segments that empties anticlockwise, round the thing that it measures.

use skiffwick_render::Colour;

use super::space::Heading;
use super::sprite::SpriteInstance;
use super::sprites;
use super::world_canvas::WorldCanvas;

/// `track` is a [`sprites::METER_TRACK`], with the ring's place, size and opacity. `fullness` runs
/// from 0 to 1.
pub fn draw(canvas: &mut WorldCanvas, track: SpriteInstance, fullness: f32, colour: Colour) {
    let segments = sprites::METER.angles;
    canvas.draw(track);
    for segment in 0..segments {
        let from_top = Heading(f32::from(segment) / f32::from(segments) - 0.25);
        let left = fullness * f32::from(segments) - f32::from(segment);
        let instance = SpriteInstance { spec: sprites::METER, ..track };
        canvas.draw(instance.facing(from_top).tinted(colour).faded(left));
    }
}
