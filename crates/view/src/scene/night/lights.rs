//! The long night's own lights: swarms of fireflies, sea fire and fallen stars.

use skiffwick_core::snapshot::Pose;
use skiffwick_render::Colour;
use skiffwick_render::theme::PARCHMENT;

use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::{Heading, Vector, in_cells};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::{ramp, sine};
use crate::scene::world_canvas::{WorldCanvas, Wrap};
use crate::scene::{meter, sprites};

sprite_table! {
    FALLING_STAR = "sky/falling-star", 2.6, 8;
}

pub const FIREFLY: Colour = Colour::hex(0xd8ff6a);
const SEA_FIRE: Colour = Colour::hex(0x5dffc4);

pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    for (entity, body) in frame.bodies() {
        match entity.pose {
            Pose::Fireflies { radius } => canvas.with_wrap(Wrap::Everywhere, |canvas| {
                draw_swarm(canvas, body.at, in_cells(radius))
            }),
            Pose::SeaFire { since, until } => draw_decoy(canvas, body.at, SEA_FIRE, since, until),
            Pose::FallenStar { since, until } => {
                draw_decoy(canvas, body.at, PARCHMENT, since, until);
                draw_fall(canvas, body.at, since);
            }
            _ => {}
        }
    }
}

/// Some fly round its very edge, which is where it stops showing things.
fn draw_swarm(canvas: &mut WorldCanvas, at: Vector, radius: f32) {
    const ON_THE_EDGE: u8 = 20;
    const WITHIN: u8 = 14;
    canvas.draw(sprites::GLOW.at(at).glowing(FIREFLY).scaled(2.6 * radius).faded(0.45));
    canvas.draw(sprites::RING.at(at).tinted(FIREFLY).scaled(2.1 * radius).faded(0.25));
    let mut rng = CosmeticRng::new(0);
    for fly in 0..ON_THE_EDGE + WITHIN {
        let (phase, depth) = (rng.between(0.0, 1.0), rng.between(0.15, 0.8));
        let (turns, reach) = match fly < ON_THE_EDGE {
            true => (
                f32::from(fly) / f32::from(ON_THE_EDGE) + canvas.motion(canvas.time.cycle(1400)),
                0.96,
            ),
            false => (phase - canvas.motion(canvas.time.cycle(600)), depth),
        };
        let flutter = canvas.motion(sine(canvas.time.cycle(90) + phase));
        let offset = Heading(turns).ahead(reach * radius + 0.08 * flutter);
        let glow = sprites::GLOW.at(at + offset).glowing(FIREFLY).faded(0.75 + 0.25 * flutter);
        canvas.draw(glow.scaled(0.6));
        canvas.draw(sprites::DROP.at(at + offset).tinted(FIREFLY).scaled(0.13));
    }
}

/// As a candle is drawn, in a ring that shows how long it has left.
fn draw_decoy(canvas: &mut WorldCanvas, at: Vector, colour: Colour, since: u32, until: u32) {
    let left = 1.0 - canvas.time.progress(since, until);
    canvas.draw(sprites::GLOW.at(at).glowing(colour).scaled(3.0).faded(0.6 * ramp(left, 0.0, 0.3)));
    canvas.pulse(at, colour, 1.3..2.6, 45);
    canvas.draw(sprites::SHADE.at(at).scaled(1.2));
    meter::draw(canvas, sprites::METER_TRACK.at(at).scaled(0.75), left, colour);
    canvas.draw(sprites::SPARK.at(at).tinted(colour).scaled(0.8));
}

/// The streak that the star has left in the sky, which shrinks into where it fell.
fn draw_fall(canvas: &mut WorldCanvas, at: Vector, since: u32) {
    const WAY: Heading = Heading(0.125);
    let left = 1.0 - ramp(canvas.time.since(since), 0.0, 36.0);
    for (behind, opacity) in [(1.1 + canvas.motion(3.0 * left * left), left), (1.1, 2.0 * left)] {
        canvas.draw(FALLING_STAR.at(at + WAY.ahead(-behind)).facing(WAY).faded(opacity));
    }
}
