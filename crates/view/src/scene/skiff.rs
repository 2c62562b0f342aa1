//! The lamplighter's skiff: rowing, waiting, seen, capsizing and celebrating.

use skiffwick_core::maze::{Direction, Directions};
use skiffwick_core::snapshot::SkiffPose;
use skiffwick_render::Colour;

use super::animation::Body;
use super::boat_sprites::BoatSprites;
use super::marks::sign_offset;
use super::space::{Heading, Vector, up, xy};
use super::sprites;
use super::time::{arch, ease_out, ramp, sine};
use super::world_canvas::WorldCanvas;
use skiffwick_render::theme::{FOAM, GOLD, LAMPLIGHT, PARCHMENT};

const ECHO: Colour = Colour::hex(0x8fd8ff);
/// Cells ahead of the skiff's centre.
const HULL: f32 = -0.04;
const BOW_LAMP: f32 = 0.44;
const ROWER: f32 = -0.13;
const ROWLOCK: f32 = -0.52;
/// Turns to either side.
const OAR_SWEEP: f32 = 0.085;

pub fn draw(canvas: &mut WorldCanvas, body: Body, boat_sprites: BoatSprites) {
    draw_boat(canvas, body, boat_sprites);
    let nod = up(0.015 * canvas.motion(sine(body.stroke * 2.0)));
    draw_rower(canvas, body, boat_sprites, nod);
}

/// The lamplighter jumps for joy.
pub fn draw_celebrating(canvas: &mut WorldCanvas, body: Body, boat_sprites: BoatSprites) {
    draw_boat(canvas, body, boat_sprites);
    let hop = up(0.2 * canvas.motion(arch(canvas.time.cycle(26))));
    let head = boat_sprites.head(Direction::Down).at(body.at);
    canvas.draw(head.shifted(body.heading.ahead(ROWER) + up(0.09) + hop));
}

/// Another run's boat, drawn translucent.
pub fn draw_echo(canvas: &mut WorldCanvas, body: Body, boat_sprites: BoatSprites) {
    let hull = boat_sprites.hull.at(body.at).shifted(body.heading.ahead(HULL));
    canvas.draw(hull.facing(body.heading).tinted(ECHO).faded(0.5));
    canvas.draw(hull.facing(body.heading).glowing(ECHO).faded(0.35));
    draw_rower(canvas, Body { opacity: 0.55, ..body }, boat_sprites, Vector::ZERO);
}

fn draw_boat(canvas: &mut WorldCanvas, body: Body, boat_sprites: BoatSprites) {
    let Body { at, heading, trailing, .. } = body;
    let lamp = sprites::GLOW.at(at).shifted(heading.ahead(BOW_LAMP)).glowing(LAMPLIGHT);
    canvas.draw(lamp.scaled(1.0).faded(0.45));
    canvas.halo(at);
    let oar = heading.towards(trailing, 0.6).turned(OAR_SWEEP * canvas.motion(sine(body.stroke)));
    canvas.draw(boat_sprites.hull.at(at).shifted(heading.ahead(HULL)).facing(heading));
    canvas.draw(sprites::OAR.at(at).shifted(heading.ahead(ROWLOCK)).facing(oar));
    canvas.draw(lamp.scaled(0.6).faded(0.6));
}

/// The head stays upright whichever way the boat lies, so that the face is always readable.
pub fn draw_rower(canvas: &mut WorldCanvas, body: Body, boat_sprites: BoatSprites, lift: Vector) {
    let head = boat_sprites.head(body.heading.nearest_direction()).at(body.at);
    canvas.draw(head.shifted(body.heading.ahead(ROWER) + up(0.09) + lift).faded(body.opacity));
}

/// It rocks, tips, and turns keel up while the hat sails off. `progress` runs from 0 to 1.
///
/// The blow shoves it `away`, which leaves the hunter that struck it in sight.
pub fn draw_capsizing(
    canvas: &mut WorldCanvas,
    body: Body,
    boat_sprites: BoatSprites,
    away: Heading,
    progress: f32,
) {
    const TIPS: f32 = 0.16;
    const TURNS_OVER: f32 = 0.42;
    let body =
        Body { at: body.at + away.ahead(0.55 * ease_out(ramp(progress, 0.0, TURNS_OVER))), ..body };
    let rocking = canvas.motion(sine(progress * 5.0));
    if progress < TIPS {
        let heading = body.heading.turned(0.05 * rocking);
        return draw(canvas, Body { heading, ..body }, boat_sprites);
    }
    if progress < TURNS_OVER {
        let rolled = ramp(progress, TIPS, TURNS_OVER);
        let boat = boat_sprites.tipping.at(body.at).facing(Heading(-0.09 * rolled));
        canvas.draw(boat.shifted(up(0.22 * arch(rolled))));
    } else {
        let settled = ramp(progress, TURNS_OVER, 1.0);
        let splash = sprites::RING.at(body.at).tinted(FOAM).faded(1.0 - settled);
        canvas.draw(splash.grown(1.0 + 1.4 * ease_out(settled)));
        let bob = up(0.05 * rocking * (1.0 - settled));
        canvas.draw(boat_sprites.keel.at(body.at).facing(body.heading).shifted(bob));
    }
    let flown = ramp(progress, TIPS, 0.6);
    let drift = away.ahead(0.8 * flown + 0.2 * ramp(progress, 0.6, 1.0));
    if flown >= 1.0 {
        let ripple = sprites::RING.at(body.at).shifted(drift).tinted(FOAM);
        canvas.draw(ripple.grown(progress).faded(1.4 - progress));
    }
    let hat = boat_sprites
        .hat
        .at(body.at)
        .shifted(drift + up(0.3 * (1.0 - flown) + 0.9 * arch(ease_out(flown))));
    canvas.draw(hat.facing(Heading(0.04 * rocking)));
}

/// Goes under a skiff that the hunters can see.
pub fn draw_seen_ring(canvas: &mut WorldCanvas, body: Body) {
    let pulse = 0.85 + 0.15 * canvas.motion(canvas.time.wave(40));
    canvas.draw(sprites::MARK_EXPOSED.at(body.at).faded(pulse));
}

pub fn draw_seen_mark(canvas: &mut WorldCanvas, body: Body, pose: SkiffPose) {
    if pose.seen {
        canvas.draw(sprites::MARK_SEEN.at(body.at).shifted(sign_offset(canvas, body, 1.2)));
    }
}

/// Shows a newcomer which one is theirs, and which ways it can go.
pub fn draw_waiting_marks(
    canvas: &mut WorldCanvas,
    body: Body,
    player: u8,
    skiff_count: usize,
    exits: Directions,
) {
    draw_waiting_ring(canvas, body.at);
    let nudge = 0.06 * canvas.motion(canvas.time.wave(70));
    for way in exits.iter() {
        let arrow = sprites::MARK_ARROW.at(body.at).facing(way).tinted(GOLD).scaled(0.75);
        canvas.draw(arrow.shifted(Heading::from(way).ahead(1.45 + nudge)));
    }
    if skiff_count > 1 {
        // Skiffs may share one start, so their tags stand side by side, centred on it.
        let number = player.saturating_add(1);
        let middle = (3 * (skiff_count + 1)) as f32 / 10.0;
        let side = xy(0.6 * f32::from(number) - middle, nudge);
        canvas.tag(body.at + canvas.overhead(body.at, 0.8) + side, number, PARCHMENT);
    }
}

pub fn draw_waiting_ring(canvas: &mut WorldCanvas, at: Vector) {
    canvas.pulse(at, GOLD, 1.5..2.6, 70);
}
