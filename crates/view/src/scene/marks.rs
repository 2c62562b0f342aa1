//! Marks that both boats and hunters use.

use skiffwick_render::Colour;
use skiffwick_render::theme::INK;

use super::animation::Body;
use super::space::{Heading, Vector, up, xy};
use super::sprites;
use super::time::sine;
use super::world_canvas::WorldCanvas;

/// The offset to a sign that is `distance` from a body. It swings to the side as the body turns up
/// or down, which keeps it over the quay and clear of whatever is in the same canal.
pub fn sign_offset(canvas: &WorldCanvas, body: Body, distance: f32) -> Vector {
    let uprightness = body.heading.ahead(1.0).y.abs();
    let height = distance * (1.0 - 0.7 * uprightness);
    canvas.overhead(body.at, height) + xy(distance * uprightness, 0.0)
}

/// A circle too large to be worth an image. `radius` is in cells.
pub fn draw_dotted_circle(
    canvas: &mut WorldCanvas,
    at: Vector,
    radius: f32,
    dots: u16,
    colour: Colour,
) {
    for dot in 0..dots {
        let offset = Heading(f32::from(dot) / f32::from(dots)).ahead(radius);
        let dot = sprites::DROP.at(at).shifted(offset);
        canvas.draw_once(dot.scaled(0.24).tinted(Colour { alpha: colour.alpha, ..INK }));
        canvas.draw_once(dot.scaled(0.16).tinted(colour));
    }
}

/// Stars that circle over something dazed.
pub fn draw_stars(canvas: &mut WorldCanvas, at: Vector, count: u8) {
    for star in 0..count {
        let turns = canvas.motion(canvas.time.cycle(70)) + f32::from(star) / 3.0;
        let orbit = xy(0.36 * sine(turns), 0.11 * sine(turns + 0.25));
        canvas.draw(sprites::MARK_STAR.at(at).shifted(up(0.54) + orbit).scaled(0.8));
    }
}
