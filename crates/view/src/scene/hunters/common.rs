//! Drawing that several kinds of hunter share.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{HunterPose, HunterState, Mood};
use skiffwick_render::theme::{DANGER, FOAM};

use crate::scene::animation::Body;
use crate::scene::marks::draw_stars;
use crate::scene::space::{Heading, Vector, up, xy};
use crate::scene::sprite::{SpriteInstance, SpriteSpec};
use crate::scene::sprites;
use crate::scene::time::sine;
use crate::scene::world_canvas::WorldCanvas;

/// A sprite with the body's position, heading and opacity.
pub fn part(body: Body, spec: SpriteSpec) -> SpriteInstance {
    spec.at(body.at).facing(body.heading).faded(body.opacity)
}

/// A trunk with a beating tail.
pub fn draw_with_tail(canvas: &mut WorldCanvas, body: Body, trunk: SpriteSpec, tail: SpriteSpec) {
    const TAIL_ROOT: f32 = -0.33;
    const TAIL_SWEEP: f32 = 0.07;
    let beat = sine(body.stroke);
    let recoil = body.heading.sideways(0.02 * beat);
    let bend = body.heading.gap_to(body.trailing).clamp(-0.15, 0.15) + TAIL_SWEEP * beat;
    let tail = part(body, tail).facing(body.heading.turned(bend));
    canvas.draw(tail.shifted(body.heading.ahead(TAIL_ROOT) + recoil));
    canvas.draw(part(body, trunk).shifted(recoil));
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

/// Stars while it is dazed, or a mark while it is alerted, and the tag of a player who steers it.
pub fn draw_marks(canvas: &mut WorldCanvas, at: Vector, pose: HunterPose) {
    match pose.state {
        HunterState::Dazed { stirring } => draw_stars(canvas, at, if stirring { 1 } else { 3 }),
        HunterState::Home | HunterState::Diving => {}
        _ if pose.mood != Mood::Drowsy => {
            let lift = canvas.overhead(at, 0.8) + up(0.04 * canvas.motion(canvas.time.wave(24)));
            canvas.draw(sprites::MARK_ALERT.at(at).shifted(lift));
        }
        _ => {}
    }
    if let Some(player) = pose.player {
        let beside_alert = xy(if pose.mood != Mood::Drowsy { 0.5 } else { 0.0 }, 0.0);
        canvas.tag(at + canvas.overhead(at, 0.72) + beside_alert, player.saturating_add(1), FOAM);
    }
}
