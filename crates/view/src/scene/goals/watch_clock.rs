//! The watch clock. Its hand goes round once in a vigil, and its ring fills as the town is lit.

use skiffwick_core::snapshot::{Snapshot, Status};
use skiffwick_render::Colour;
use skiffwick_render::theme::{GOLD, LAMPLIGHT};

use crate::scene::space::{Heading, Vector, up};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    HAND = "goal/clock-hand", 0.8, 64;
    TOWER = "goal/watch-clock", 1.6, 1;
}

const STOPPED: Colour = Colour::hex(0xa0a8c8);

/// `mark` is the percentage of the lanterns that must be lit.
pub fn draw(canvas: &mut WorldCanvas, now: &Snapshot, at: Vector, mark: u8, is_running: bool) {
    let Status { lanterns_left, lanterns_total, .. } = now.status;
    let percent_lit = 100.0 - 100.0 * lanterns_left as f32 / lanterns_total.max(1) as f32;
    let kept = now.goal.map_or(0.0, |goal| goal.done as f32 / goal.total.max(1) as f32);
    if is_running {
        canvas.draw(sprites::GLOW.at(at).glowing(LAMPLIGHT).scaled(3.0).faded(0.6));
    }
    meter::draw(canvas, sprites::METER_TRACK.at(at), percent_lit / f32::from(mark.max(1)), GOLD);
    canvas.draw(TOWER.at(at).tinted(if is_running { Colour::WHITE } else { STOPPED }));
    canvas.draw(HAND.at(at).facing(Heading(kept - 0.25)));
    if !is_running && !now.is_gate_open() {
        let bob = up(0.05 * canvas.motion(canvas.time.wave(60)));
        canvas.draw(sprites::NEEDS_LIGHT.at(at).shifted(canvas.overhead(at, 1.2) + bob));
    }
}
