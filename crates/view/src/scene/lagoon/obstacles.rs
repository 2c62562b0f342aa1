//! What a launch can run into: logs, barges, floes and the lighthouse's rock.

use skiffwick_core::crossing::LAMP_TO_ROCK;
use skiffwick_core::snapshot::Pose;
use skiffwick_render::Colour;
use skiffwick_render::theme::{FOAM, LAMPLIGHT};

use super::art;
use crate::scene::animation::Body;
use crate::scene::space::{Vector, in_cells};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

pub fn draw_log(canvas: &mut WorldCanvas, body: Body, half_length: f32) {
    const SECTION: f32 = 0.6;
    let Body { at, heading, opacity, .. } = body;
    let gaps = (2.0 * half_length / SECTION).ceil().clamp(1.0, 32.0);
    for section in 0..gaps as u8 {
        let along = half_length * ((2.0 * f32::from(section) + 1.0) / gaps - 1.0);
        let trunk = sprites::LOG_TRUNK.at(at).shifted(heading.ahead(along));
        canvas.draw(trunk.facing(heading).faded(opacity));
    }
    for end in [heading, heading.turned(0.5)] {
        let cap = sprites::LOG_END.at(at).shifted(end.ahead(half_length));
        canvas.draw(cap.facing(end).faded(opacity));
    }
}

/// Its lamp and its wash show which way it is going, even in a still picture.
pub fn draw_barge(canvas: &mut WorldCanvas, body: Body, half_length: f32) {
    const WASH: u8 = 4;
    let Body { at, heading, .. } = body;
    let reach = half_length + in_cells(Pose::HULK_RADIUS);
    let flow = canvas.motion(canvas.time.cycle(30));
    for step in 0..WASH {
        let age = (f32::from(step) + flow) / f32::from(WASH);
        for side in [-1.0, 1.0] {
            let offset =
                heading.ahead(0.4 - reach - 2.2 * age) + heading.sideways(side * (0.3 + 0.3 * age));
            let wash = sprites::STREAK.at(at).shifted(offset).facing(heading).tinted(FOAM);
            canvas.draw(wash.scaled(1.5).faded(0.55 * (1.0 - age)));
        }
    }
    let lamplight = sprites::GLOW.at(at).shifted(heading.ahead(reach)).glowing(LAMPLIGHT);
    canvas.draw(lamplight.scaled(1.8).faded(0.3));
    canvas.draw(art::BARGE.at(at).facing(heading).scaled(2.0 * reach / art::BARGE.span));
}

/// `number` picks one of its shapes.
pub fn draw_floe(canvas: &mut WorldCanvas, at: Vector, radius: f32, number: usize) {
    const DRAWN_RADIUS: f32 = 1.14;
    /// White ice would outshine the launch and the lanterns.
    const MOONLIT: Colour = Colour::hex(0xb4c4e4);
    let floe = [art::FLOE_1, art::FLOE_2][number % 2].at(at).scaled(radius / DRAWN_RADIUS);
    let is_stark = canvas.accessibility.high_contrast;
    canvas.draw(if is_stark { floe } else { floe.tinted(MOONLIT) });
}

pub fn draw_rock_light(canvas: &mut WorldCanvas, lamp: Vector) {
    canvas.draw(art::ROCK_LIGHT.at(lamp).shifted(LAMP_TO_ROCK.into()));
}
