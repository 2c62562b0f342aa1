//! Locks and their lever. One set of locks is striped and the other spotted.

use skiffwick_core::maze::{Cell, Tile};

use super::course::course;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::moments::still_to_move;
use crate::scene::space::{Heading, up};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::time::mix;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    LEVER_ARM = "works/lever-arm", 1.6, 32;
    LEVER_BASE = "works/lever-base", 1.0, 1;
    POST = "works/lock-post", 0.5, 1;
    SPOTTED_LEAF = "works/lock-leaf-2", 1.1, 32;
    STRIPED_LEAF = "works/lock-leaf", 1.1, 32;
}

/// The rules change at once, so the picture must not lag far behind.
const SWING_TICKS: f32 = 14.0;

pub fn draw_lock(canvas: &mut WorldCanvas, frame: DistrictFrame, cell: Cell) {
    let shut = swung(canvas, frame, frame.now.closed.contains(cell));
    let leaf = if frame.chart.tile(cell) == Tile::ShutLock { STRIPED_LEAF } else { SPOTTED_LEAF };
    let course = course(frame.chart, cell);
    canvas.draw(sprites::SHADE.at(cell).faded(shut));
    for side in [-1.0, 1.0] {
        let hinge = course.sideways(0.5 * side);
        canvas.draw(POST.at(cell).shifted(hinge));
        canvas.draw(leaf.at(cell).shifted(hinge).facing(course.turned(-0.25 * side * shut)));
    }
}

/// It leans to the pattern of the locks that are open.
pub fn draw_lever(canvas: &mut WorldCanvas, frame: DistrictFrame, cell: Cell) {
    let lock = frame.chart.features().find(|(tile, _)| tile.is_lock());
    let is_thrown =
        lock.is_some_and(|(tile, it)| frame.now.closed.contains(it) == tile.is_shut(true));
    let lean = Heading(mix(-0.34, -0.16, swung(canvas, frame, is_thrown)));
    canvas.draw(LEVER_BASE.at(cell));
    canvas.draw(LEVER_ARM.at(cell).shifted(up(-0.28)).facing(lean));
}

/// From 0 to 1, on its way to where the lever has sent it.
fn swung(canvas: &WorldCanvas, frame: DistrictFrame, is_over: bool) -> f32 {
    let left = still_to_move(canvas, frame.moments.lever_thrown, SWING_TICKS);
    if is_over { 1.0 - left } else { left }
}
