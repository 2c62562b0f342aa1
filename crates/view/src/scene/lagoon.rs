//! A crossing: the moonlit lagoon, the steam launch and what drifts there.

use skiffwick_core::maze::Extent;
use skiffwick_core::snapshot::{Phase, Pose};
use skiffwick_render::{Canvas, Colour, Rect};

use super::animation::Body;
use super::animations::EntityAnimations;
use super::cells::draw_glint;
use super::cosmetic_rng::CosmeticRng;
use super::marks::draw_stars;
use super::params::DrawParams;
use super::particles::ParticleLayer;
use super::skiff::{draw_rower, draw_waiting_ring};
use super::space::{Heading, Vector, in_cells, up, xy};
use super::sprites;
use super::time::{FrameTime, arch, mix, sine};
use super::world_canvas::{WorldCanvas, Wrap};
use skiffwick_render::theme::{FOAM, LAMPLIGHT, NIGHT, PARCHMENT};

const FAR_WATER: Colour = Colour::hex(0x1b4264);
const NEAR_WATER: Colour = Colour::hex(0x0b2a3a);

pub fn draw(canvas: &mut Canvas, area: Rect, params: &DrawParams, animations: &EntityAnimations) {
    let world = Vector::from(params.now.world);
    let cell = (area.width as f32 / world.x).min(area.height as f32 / world.y).floor().max(1.0);
    let (width, height) = ((world.x * cell) as i32, (world.y * cell) as i32);
    let water = Rect::centred(area.centre_x(), area.centre_y(), width, height);
    canvas.fill(area, NIGHT);
    let mut canvas = WorldCanvas::new(canvas, area, params.time(), params.accessibility)
        .over(water, cell as i32);
    canvas.with_wrap(Wrap::Nowhere, |canvas| {
        draw_water(canvas, world);
        draw_edges(canvas, world);
    });
    canvas.with_wrap(Wrap::Everywhere, |canvas| {
        for (entity, body) in animations.bodies(params) {
            if let Pose::Whirlpool { radius } = entity.pose {
                draw_whirlpool(canvas, body.at, in_cells(radius));
            }
        }
        for wake in &animations.wakes {
            wake.draw(canvas);
        }
        animations.particles.draw(canvas, ParticleLayer::Water);
        let echo =
            animations.echo(params).map(|(pose, body)| (pose, Body { opacity: 0.4, ..body }));
        let entities = animations.bodies(params).map(|(entity, body)| (entity.pose, body));
        let is_launch = |(pose, _): &(Pose, Body)| matches!(pose, Pose::Launch { .. });
        let adrift = entities.clone().filter(|entity| !is_launch(entity));
        for (pose, body) in adrift.chain(echo).chain(entities.filter(is_launch)) {
            draw_afloat(canvas, pose, body, params.now.status.phase);
        }
        animations.particles.draw(canvas, ParticleLayer::Air);
    });
    animations.particles.popups.draw(&mut canvas, params);
}

fn draw_water(canvas: &mut WorldCanvas, world: Vector) {
    const BANDS: u8 = 34;
    for band in 0..BANDS {
        let depth = |band: u8| f32::from(band) / f32::from(BANDS);
        let colour = FAR_WATER.mix(NEAR_WATER, depth(band));
        canvas.fill(xy(0.0, world.y * depth(band)), xy(world.x, world.y * depth(band + 1)), colour);
    }
    if canvas.accessibility.high_contrast {
        return;
    }
    let moon = xy(world.x * 0.72, world.y * 0.26);
    draw_reflections(canvas, world, moon);
    for cell in Extent::new(world.x as u16, world.y as u16).cells() {
        let mut rng = CosmeticRng::of(cell);
        let clock = canvas.time.staggered(20, rng.roll());
        let at = Vector::from(cell) + xy(rng.between(-0.4, 0.4), rng.between(-0.4, 0.4));
        let shimmer = 0.7 + 0.3 * canvas.motion(clock.wave(240));
        // The moon lays a path of broken light that widens towards the viewer.
        let below = at.y - moon.y;
        let in_path = 1.0 - (at.x - moon.x).abs() / (0.8 + below * 0.2);
        if below > 1.8 && in_path > 0.0 {
            let glitter = sprites::STREAK.at(at).tinted(PARCHMENT).grown(1.5 + 2.0 * in_path);
            canvas.draw(glitter.faded(shimmer * mix(0.08, 0.36, in_path)));
        }
        match rng.roll() % 12 {
            0 => canvas.draw(sprites::SPARK.at(at).tinted(FOAM).scaled(0.2).faded(0.6 * shimmer)),
            1..6 => draw_glint(canvas, cell, 0.35),
            _ => {}
        }
    }
}

/// The sky and the far shore, mirrored in the water, and a few fish under it.
fn draw_reflections(canvas: &mut WorldCanvas, world: Vector, moon: Vector) {
    let place = |across: f32, down: f32| xy(world.x * across, world.y * down);
    canvas.draw(sprites::MOON.at(moon).scaled(7.0));
    for at in [place(0.6, 0.34), place(0.86, 0.22), place(0.16, 0.36), place(0.38, 0.68)] {
        canvas.draw(sprites::CLOUD.at(at).tinted(FOAM).scaled(6.0).faded(0.07));
    }
    for at in [place(0.12, 0.8), place(0.52, 0.88), place(0.92, 0.62)] {
        canvas.draw(sprites::SHOAL.at(at).scaled(2.4).faded(0.4));
    }
    let span = sprites::SHORE_1.span;
    let stretches = [sprites::SHORE_1, sprites::SHORE_2].into_iter().cycle();
    for (stretch, spec) in (0..(world.x / span).ceil() as u16).zip(stretches) {
        canvas.draw(spec.at(xy(f32::from(stretch) + 0.5, 0.5) * span));
    }
}

fn draw_whirlpool(canvas: &mut WorldCanvas, at: Vector, radius: f32) {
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

/// Everything but whirlpools, which lie beneath.
fn draw_afloat(canvas: &mut WorldCanvas, pose: Pose, body: Body, phase: Phase) {
    match pose {
        Pose::DriftingLantern => {
            let bob = up(0.04 * canvas.motion(sine(body.stroke)));
            canvas.draw(sprites::DRIFTING_LANTERN.at(body.at).shifted(bob).scaled(1.2));
        }
        Pose::Log { half_length } => draw_log(canvas, body, in_cells(half_length)),
        Pose::Launch { player, reeling, .. } => {
            if phase == Phase::Waiting {
                draw_waiting_ring(canvas, body.at);
            }
            draw_launch(canvas, body, player, reeling);
        }
        _ => {}
    }
}

fn draw_log(canvas: &mut WorldCanvas, body: Body, half_length: f32) {
    const SECTION: f32 = 0.6;
    let Body { at, heading, .. } = body;
    let gaps = (2.0 * half_length / SECTION).ceil().clamp(1.0, 32.0);
    for section in 0..gaps as u8 {
        let along = half_length * ((2.0 * f32::from(section) + 1.0) / gaps - 1.0);
        canvas.draw(sprites::LOG_TRUNK.at(at).shifted(heading.ahead(along)).facing(heading));
    }
    for end in [heading, heading.turned(0.5)] {
        canvas.draw(sprites::LOG_END.at(at).shifted(end.ahead(half_length)).facing(end));
    }
}

fn draw_launch(canvas: &mut WorldCanvas, body: Body, player: u8, is_reeling: bool) {
    let Body { at, heading, opacity, .. } = body;
    let beam = sprites::GLOW.at(at).shifted(heading.ahead(0.8)).glowing(LAMPLIGHT);
    canvas.draw(beam.scaled(2.0).faded(0.45 * opacity));
    canvas.halo(at);
    canvas.draw(sprites::LAUNCH.at(at).facing(heading).faded(opacity));
    draw_rower(canvas, body, player, heading.ahead(-0.12));
    if is_reeling {
        draw_stars(canvas, at, 3);
    }
}

/// Arrows along the edges say that the water goes on from the other side.
fn draw_edges(canvas: &mut WorldCanvas, world: Vector) {
    let mut chevron = |at: Vector, heading: f32| {
        canvas.draw(
            sprites::CHEVRON
                .at(at)
                .facing(Heading(heading))
                .tinted(PARCHMENT)
                .scaled(0.4)
                .faded(0.35),
        );
    };
    for share in [0.2, 0.5, 0.8] {
        chevron(xy(world.x - 0.25, world.y * share), 0.0);
        chevron(xy(world.x * share, world.y - 0.25), 0.25);
        chevron(xy(0.25, world.y * share), 0.5);
        chevron(xy(world.x * share, 0.25), 0.75);
    }
}
