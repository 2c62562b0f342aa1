//! Water that moves a launch: whirlpools and tailraces.

use skiffwick_core::maze::Cell;
use skiffwick_render::Colour;
use skiffwick_render::theme::FOAM;

use super::art;
use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprites;
use crate::scene::time::{FrameTime, arch, mix};
use crate::scene::world_canvas::WorldCanvas;

const RACE_WATER: Colour = Colour::hex(0x4fb0b4);

pub fn draw_whirlpool(canvas: &mut WorldCanvas, at: Vector, radius: f32) {
    const FLECKS: u32 = 14;
    const FALL_TICKS: u32 = 168;
    canvas.draw(sprites::WHIRLPOOL.at(at).scaled(2.0 * radius));
    let clock =
        if canvas.accessibility.reduced_motion { FrameTime::default() } else { canvas.time };
    for fleck in 0..FLECKS {
        let fallen = clock.staggered(2, fleck * FALL_TICKS / FLECKS + fleck % 2).cycle(FALL_TICKS);
        let angle = Heading(fleck as f32 * 0.382 + 0.9 * fallen * fallen + 0.3 * fallen);
        let foam = sprites::STREAK.at(at).shifted(angle.ahead(radius * mix(0.97, 0.25, fallen)));
        canvas.draw(
            foam.facing(angle.turned(0.29)).tinted(FOAM).scaled(1.4).faded(0.8 * arch(fallen)),
        );
    }
    // The eddy's eight arms are alike, so an eighth of a turn is all that is ever baked.
    let spin = Heading(clock.cycle(16) / 8.0);
    canvas.draw(sprites::EDDY.at(at).facing(spin).scaled(2.4).faded(0.7));
}

/// A band right across the lagoon. Its rims show where it ends, and its chevrons which way it runs.
pub fn draw_tailrace(
    canvas: &mut WorldCanvas,
    middle: f32,
    half_width: f32,
    flow: Heading,
    world: Vector,
) {
    const RIM: f32 = 0.05;
    let is_stark = canvas.accessibility.high_contrast;
    // Fills do not wrap by themselves.
    for middle in [middle - world.y, middle, middle + world.y] {
        let mut stripe = |y: f32, reach: f32, colour| {
            canvas.fill(xy(0.0, y - reach), xy(world.x, y + reach), colour);
        };
        stripe(middle, half_width, RACE_WATER.opacity(0.2));
        for rim in [middle - half_width, middle + half_width] {
            stripe(rim, RIM, FOAM.opacity(if is_stark { 0.9 } else { 0.35 }));
        }
    }

    let way = flow.ahead(1.0).x.signum();
    // Where something that starts `along` the band has got to, if a lap takes `lap` ticks.
    let carried = |canvas: &WorldCanvas, along: f32, across: f32, lap: u32| {
        let along = along + way * canvas.motion(canvas.time.cycle(lap));
        xy(along.rem_euclid(1.0) * world.x, (middle + across * half_width).rem_euclid(world.y))
    };
    for (row, across) in [(0.0, -0.55), (0.5, 0.0), (0.0, 0.55)] {
        for place in 0..8_u8 {
            let at = carried(canvas, (f32::from(place) + row) / 8.0, across, 540);
            let chevron = sprites::CURRENT.at(at).facing(flow).tinted(FOAM).scaled(1.7);
            canvas.draw(chevron.faded(if is_stark { 0.9 } else { 0.42 }));
        }
    }
    if is_stark {
        return;
    }
    let mut rng = CosmeticRng::of(Cell::new(0, middle as u16));
    for streak in 0..44 {
        let (along, across) = (rng.between(0.0, 1.0), rng.between(-0.88, 0.88));
        let at = carried(canvas, along, across, 400 + 60 * (streak % 3));
        canvas.draw(sprites::STREAK.at(at).tinted(FOAM).scaled(2.6).faded(0.12));
    }
    for side in [-1.0, 1.0] {
        for place in 0..12_u8 {
            let along = (f32::from(place) + rng.between(0.0, 0.3)) / 12.0;
            let foam = art::RACE_EDGE.at(carried(canvas, along, side, 900)).facing(flow);
            canvas.draw(foam.tinted(FOAM).faded(0.4));
        }
    }
}
