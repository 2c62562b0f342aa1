//! Drawing that several kinds of hunter share.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_render::theme::{DANGER, FOAM};

use super::moods;
use crate::scene::animation::Body;
use crate::scene::marks::draw_stars;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprite::{SpriteInstance, SpriteSpec};
use crate::scene::sprites;
use crate::scene::time::sine;
use crate::scene::world_canvas::WorldCanvas;

/// A sprite with the body's position, heading and opacity.
pub fn part(body: Body, spec: SpriteSpec) -> SpriteInstance {
    spec.at(body.at).facing(body.heading).faded(body.opacity)
}

/// The part that has the eyes, and `lids` over it if the hunter is drowsy.
pub fn draw_face(canvas: &mut WorldCanvas, body: Body, face: SpriteInstance, lids: SpriteSpec) {
    canvas.draw(face);
    if body.is_drowsy {
        canvas.draw(SpriteInstance { spec: lids, ..face });
    }
}

/// A trunk with a beating tail.
pub fn draw_with_tail(
    canvas: &mut WorldCanvas,
    body: Body,
    trunk: SpriteSpec,
    tail: SpriteSpec,
    lids: SpriteSpec,
) {
    const TAIL_ROOT: f32 = -0.33;
    const TAIL_SWEEP: f32 = 0.07;
    let beat = sine(body.stroke);
    let recoil = body.heading.sideways(0.02 * beat);
    let bend = body.heading.gap_to(body.trailing).clamp(-0.15, 0.15) + TAIL_SWEEP * beat;
    let tail = part(body, tail).facing(body.heading.turned(bend));
    canvas.draw(tail.shifted(body.heading.ahead(TAIL_ROOT) + recoil));
    draw_face(canvas, body, part(body, trunk).shifted(recoil), lids);
}

/// One sprite that rocks slowly, for a dazed hunter.
pub fn draw_rocking(canvas: &mut WorldCanvas, body: Body, spec: SpriteSpec) {
    let tilt = 0.05 * canvas.motion(canvas.time.wave(90));
    canvas.draw(part(body, spec).facing(body.heading.turned(tilt)));
}

/// Eyes that blink in a burrow.
pub fn draw_eyes(canvas: &mut WorldCanvas, body: Body) {
    let clock = canvas.time.staggered(10, body.at.x as u32 * 50);
    let is_blinking = canvas.motion(clock.cycle(200)) > 0.92;
    if !is_blinking {
        let eyes = sprites::MARK_EYES.at(body.at).shifted(body.heading.ahead(0.05));
        canvas.draw(eyes.faded(body.opacity));
    }
}

/// While a hunter is emerging its burrow pulses, and an arrow shows which way it will come.
pub fn draw_burrow_warning(
    canvas: &mut WorldCanvas,
    at: Vector,
    facing: Direction,
    state: HunterState,
) {
    if state == HunterState::Emerging {
        canvas.draw(sprites::GLOW.at(at).glowing(DANGER).scaled(1.7).faded(0.5));
        canvas.pulse(at, DANGER, 0.9..1.7, 30);
        let offset = Heading::from(facing).ahead(1.0 + 0.08 * canvas.motion(canvas.time.wave(30)));
        canvas.draw(sprites::MARK_LANE.at(at).facing(facing).shifted(offset));
    }
}

/// Stars while it is dazed or else the sign of its mood, and the tag of a player who steers it.
pub fn draw_marks(canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
    let at = body.at;
    if let HunterState::Dazed { stirring } = pose.state {
        draw_stars(canvas, at, if stirring { 1 } else { 3 });
    } else if let Some(mood) = moods::shown(pose) {
        moods::draw_sign(canvas, body, mood);
    }
    if let Some(player) = pose.player {
        let beside_sign = canvas.overhead(at, 0.72) + xy(-0.6, 0.0);
        canvas.tag(at + beside_sign, player.saturating_add(1), FOAM);
    }
}
