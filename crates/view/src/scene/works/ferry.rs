//! The night ferry, and the shadow round it in which a skiff is hidden.

use crate::scene::animation::Body;
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    FERRY = "works/ferry", 1.9, 16;
    LEE = "works/lee", 4.4, 1;
}

/// Of the lee as its sprite is drawn.
const DRAWN_RADIUS: f32 = 2.08;

/// `lee` is in cells.
pub fn draw(canvas: &mut WorldCanvas, body: Body, lee: f32) {
    canvas.draw(LEE.at(body.at).scaled(lee / DRAWN_RADIUS));
    canvas.draw(FERRY.at(body.at).facing(body.heading));
}
