//! The night ferry, and the shadow round it in which a skiff is hidden.

use crate::scene::animation::Body;
use crate::scene::space::Vector;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    FERRY = "works/ferry", 1.9, 16;
    LEE = "works/lee", 4.4, 1;
}

/// Of the lee as its sprite is drawn.
const DRAWN_RADIUS: f32 = 2.08;

pub fn draw(canvas: &mut WorldCanvas, body: Body) {
    canvas.draw(FERRY.at(body.at).facing(body.heading));
}

pub fn draw_lee(canvas: &mut WorldCanvas, at: Vector, radius: f32) {
    canvas.draw(LEE.at(at).scaled(radius / DRAWN_RADIUS));
}
