//! The oil barge: its way to the gate, how near a skiff must keep, and what it is waiting for.

use skiffwick_core::maze::{Cell, Direction};
use skiffwick_core::snapshot::BargeState;
use skiffwick_render::Colour;

use crate::scene::animation::Body;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::marks::draw_dotted_circle;
use crate::scene::space::{Heading, Vector, up};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    BARGE = "goal/barge", 1.7, 16;
    NEEDS_LOCK = "goal/barge-locked", 1.0, 1;
    NEEDS_SKIFF = "goal/barge-lonely", 1.0, 1;
}

/// Of its gunwale.
const COLOUR: Colour = Colour::hex(0x9cf0c0);
/// The dark lanterns within this many cells along its way are marked as wanted.
const CELLS_AHEAD: usize = 8;

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame, body: Body, state: BargeState) {
    let colour = COLOUR.opacity(if state == BargeState::WaitingForSkiff { 1.0 } else { 0.8 });
    draw_dotted_circle(canvas, body.at, frame.tuning.barge_reach as f32, 72, colour);
    canvas.draw(sprites::SURROUND.at(body.at).facing(body.heading).scaled(1.15));
    canvas.halo(body.at);
    canvas.draw(BARGE.at(body.at).facing(body.heading));
}

pub fn draw_sign(canvas: &mut WorldCanvas, at: Vector, state: BargeState) {
    let sign = match state {
        BargeState::UnderWay => return,
        BargeState::WaitingForLight => sprites::NEEDS_LIGHT,
        BargeState::WaitingForSkiff => NEEDS_SKIFF,
        BargeState::WaitingForLock => NEEDS_LOCK,
    };
    let bob = up(0.05 * canvas.motion(canvas.time.wave(60)));
    canvas.draw(sign.at(at).shifted(canvas.overhead(at, 0.9) + bob));
}

pub fn draw_route(canvas: &mut WorldCanvas, frame: DistrictFrame, route: &[Cell]) {
    let DistrictFrame { chart, now, .. } = frame;
    let passed = now.goal.map_or(0, |goal| goal.done as usize);
    for (steps, &[from, cell]) in route.array_windows().skip(passed).enumerate() {
        if let Some(way) =
            Direction::ALL.into_iter().find(|&way| chart.neighbour(from, way) == cell)
        {
            let arrow = sprites::ROUTE.at(cell).facing(way).tinted(COLOUR);
            canvas.draw(arrow.shifted(Heading::from(way).ahead(-0.5)));
        }
        if steps < CELLS_AHEAD && chart.tile(cell).is_lantern() && !now.spent.contains(cell) {
            canvas.draw(sprites::WANTED.at(cell));
        }
    }
}
