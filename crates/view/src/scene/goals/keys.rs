//! A key, afloat on a dark patch so that it shows on lit water.

use skiffwick_render::theme::FOAM;

use crate::scene::space::{Vector, up};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    KEY = "goal/key", 0.9, 1;
}

pub fn draw(canvas: &mut WorldCanvas, at: Vector) {
    canvas.pulse(at, FOAM, 1.2..2.2, 70);
    canvas.draw(sprites::LIVE.at(at).scaled(0.75));
    canvas.draw(KEY.at(at).shifted(up(0.03 * canvas.motion(canvas.time.wave(80)))));
}
