//! The shade and the candle: the player's two ways of managing light.

use skiffwick_core::snapshot::SkiffPose;
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, LAMPLIGHT};

use super::animation::Body;
use super::space::{Vector, up};
use super::time::{arch, ease_out, mix, ramp};
use super::world_canvas::WorldCanvas;
use super::{meter, sprites};

pub const SHADE_COLOUR: Colour = Colour::hex(0xc4ccff);
pub const CANDLE_COLOUR: Colour = Colour::hex(0xff9fc4);
/// The meter's top, and the level below which it warns.
const FULL: u8 = 100;
const LOW: u8 = 25;

/// Goes over the boat, with the lamplighter peeking out. A ring closes as it goes on, and opens as
/// it comes off.
pub fn draw_cover(canvas: &mut WorldCanvas, body: Body) {
    let Body { at, heading, cover, .. } = body;
    let ring = sprites::RING.at(at).tinted(LAMPLIGHT.mix(SHADE_COLOUR, cover));
    canvas.draw(ring.grown(mix(2.6, 1.2, cover)).faded(canvas.motion(arch(cover))));
    canvas.draw(sprites::COVER.at(at).facing(heading).faded(1.4 * cover));
    canvas.draw(sprites::PEEK.at(at).shifted(heading.ahead(-0.05)).faded(cover));
}

/// Goes round the boat. It is faint while it is full and there is no call for it.
pub fn draw_meter(canvas: &mut WorldCanvas, at: Vector, pose: SkiffPose) {
    let Some(shade) = pose.shade else { return };
    let is_idle = shade >= FULL && !pose.shaded && !pose.seen;
    let track = sprites::METER_TRACK.at(at).faded(if is_idle { 0.45 } else { 1.0 });
    let is_low = shade < LOW;
    if is_low && pose.shaded {
        canvas.pulse(at, DANGER, 1.8..2.6, 30);
    }
    let colour = if is_low { DANGER } else { SHADE_COLOUR };
    meter::draw(canvas, track, f32::from(shade) / f32::from(FULL), colour);
}

/// A decoy adrift, in a ring that shows how long it has left.
pub fn draw_candle(canvas: &mut WorldCanvas, at: Vector, since: u32, until: u32) {
    let left = 1.0 - canvas.time.progress(since, until);
    canvas.draw(
        sprites::GLOW.at(at).glowing(LAMPLIGHT).scaled(3.0).faded(0.5 * ramp(left, 0.0, 0.3)),
    );
    canvas.pulse(at, CANDLE_COLOUR, 1.3..2.6, 45);
    canvas.draw(sprites::SHADE.at(at).scaled(1.2));
    meter::draw(canvas, sprites::METER_TRACK.at(at).scaled(0.75), left, CANDLE_COLOUR);
    let launched = ease_out(ramp(canvas.time.since(since), 0.0, 10.0));
    let bob = up(0.04 + 0.03 * canvas.motion(canvas.time.wave(60)));
    let size = 1.0 - canvas.motion(mix(0.5, 0.0, launched));
    canvas.draw(sprites::CANDLE.at(at).shifted(bob).grown(size));
}
