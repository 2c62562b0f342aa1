//! Marks that both boats and hunters use.

use super::space::{Vector, up, xy};
use super::sprites;
use super::time::sine;
use super::world_canvas::WorldCanvas;

/// Stars that circle over something dazed.
pub fn draw_stars(canvas: &mut WorldCanvas, at: Vector, count: u8) {
    for star in 0..count {
        let turns = canvas.motion(canvas.time.cycle(70)) + f32::from(star) / 3.0;
        let orbit = xy(0.36 * sine(turns), 0.11 * sine(turns + 0.25));
        canvas.draw(sprites::MARK_STAR.at(at).shifted(up(0.54) + orbit).scaled(0.8));
    }
}
