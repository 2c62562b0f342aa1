//! A lighthouse's tower and lamp. `scene/beam.rs` has its beam.

use skiffwick_core::maze::Cell;

use crate::scene::space::{Vector, up};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    TOWER = "works/lighthouse", 1.6, 1;
}

/// Keeps its foot out of the canal below.
const LIFT: f32 = 0.15;
const LAMP: f32 = 0.38;

pub fn draw(canvas: &mut WorldCanvas, cell: Cell) {
    let at = Vector::from(cell) + up(LIFT);
    canvas.draw(TOWER.at(at));
    draw_lamp(canvas, at + up(LAMP));
}

pub fn draw_lamp(canvas: &mut WorldCanvas, at: Vector) {
    let gleam = 0.85 + 0.15 * canvas.motion(canvas.time.staggered(6, 0).wave(120));
    canvas.draw(sprites::LIGHTHOUSE_GLOW.at(at).faded(gleam));
}
