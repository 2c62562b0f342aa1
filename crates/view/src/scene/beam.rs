//! A lighthouse's beam: the very wedge in which [`Beam::covers`] shows a boat.

use std::f32::consts::TAU;
use std::ops::Range;

use skiffwick_core::geometry::Angle;
use skiffwick_core::snapshot::Beam;
use skiffwick_render::Colour;

use super::space::{Heading, Vector};
use super::sprites;
use super::world_canvas::WorldCanvas;

const LIGHT: Colour = Colour::hex(0xfff2c2);

/// `clock` is the stage's clock, with the fraction of a tick that has passed.
pub fn draw(canvas: &mut WorldCanvas, at: Vector, beam: Beam, first_angle: Angle, clock: f32) {
    let full_turn = Angle::FULL_TURN as f32;
    let axis =
        Heading::from(first_angle).turned(clock % full_turn * f32::from(beam.turn) / full_turn);
    let reach = f32::from(beam.reach);
    let spread = (1.0 / Beam::NARROWNESS as f32).atan() / TAU;
    let strength = if canvas.accessibility.high_contrast { 0.36 } else { 0.24 };
    Wedge { at, axis, spread, reach }.fill(canvas, LIGHT.opacity(strength));
    Wedge { at, axis, spread: spread * 0.5, reach }.fill(canvas, LIGHT.opacity(0.1));

    // Sparks run out along both edges, which would otherwise be lost on lit water.
    let flow = canvas.motion(clock % 30.0 / 30.0);
    for edge in [axis.turned(-spread), axis.turned(spread)] {
        for step in 1..2 * u16::from(beam.reach) {
            let place = at + edge.ahead((f32::from(step) + flow) / 2.0);
            canvas.draw_once(sprites::DROP.at(place).scaled(0.1).tinted(LIGHT).faded(0.8));
        }
    }
    canvas.draw_once(sprites::GLOW.at(at).scaled(2.0).glowing(LIGHT).faded(0.6));
}

/// A slice of a disc that spreads less than a quarter turn to each side of its axis.
#[derive(Clone, Copy)]
struct Wedge {
    at: Vector,
    axis: Heading,
    spread: f32,
    reach: f32,
}

impl Wedge {
    fn fill(self, canvas: &mut WorldCanvas, colour: Colour) {
        let Self { at, axis, spread, reach } = self;
        let inward = [axis.turned(-spread).sideways(1.0), axis.turned(spread).sideways(-1.0)];
        canvas.fill_rows(at.y - reach..at.y + reach, colour, |y| {
            let Range { start, end } = chord(y - at.y, reach, inward);
            at.x + start..at.x + end
        });
    }
}

/// The part of a disc's row that lies on the `inward` side of two lines through its centre.
fn chord(y: f32, radius: f32, inward: [Vector; 2]) -> Range<f32> {
    let half = (radius * radius - y * y).max(0.0).sqrt();
    inward.into_iter().fold(-half..half, |Range { start, end }, normal| {
        let crossing = -y * normal.y / normal.x;
        if normal.x.is_sign_positive() {
            start.max(crossing)..end
        } else {
            start..end.min(crossing)
        }
    })
}
