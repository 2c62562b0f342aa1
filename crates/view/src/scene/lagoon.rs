//! A crossing: the moonlit lagoon, the steam launch and what drifts there.

use skiffwick_core::maze::Extent;
use skiffwick_core::snapshot::{Phase, Pose};
use skiffwick_render::{Canvas, Colour, Rect};

use super::View;
use super::cast::Cast;
use super::easel::{Easel, Seams};
use super::fixtures::draw_glint;
use super::hunters::draw_stars;
use super::moment::{Moment, Scatter, arch, mix, sine};
use super::motion::Body;
use super::particles::Layer;
use super::skiff::{draw_rower, draw_waiting_ring};
use super::space::{Heading, Vector, in_cells, up, xy};
use super::sprites;
use skiffwick_render::theme::{FOAM, LAMPLIGHT, NIGHT, PARCHMENT};

const FAR_WATER: Colour = Colour::hex(0x1b4264);
const NEAR_WATER: Colour = Colour::hex(0x0b2a3a);

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, cast: &Cast) {
    let world = Vector::from(view.now.world);
    let cell = (area.width as f32 / world.x).min(area.height as f32 / world.y).floor().max(1.0);
    let (width, height) = ((world.x * cell) as i32, (world.y * cell) as i32);
    let water = Rect::centred(area.centre_x(), area.centre_y(), width, height);
    canvas.fill(area, NIGHT);
    let mut easel = Easel::new(canvas, area, view.moment(), view.look).over(water, cell as i32);
    easel.afloat(Seams::Nowhere, |easel| {
        draw_water(easel, world);
        draw_edges(easel, world);
    });
    easel.afloat(Seams::Everywhere, |easel| {
        for (entity, body) in cast.bodies(view) {
            if let Pose::Whirlpool { radius } = entity.pose {
                draw_whirlpool(easel, body.at, in_cells(radius));
            }
        }
        for wake in &cast.wakes {
            wake.draw(easel);
        }
        cast.particles.draw(easel, Layer::Water);
        let echo = cast.echo(view).map(|(pose, body)| (pose, Body { opacity: 0.4, ..body }));
        let entities = cast.bodies(view).map(|(entity, body)| (entity.pose, body));
        let is_launch = |(pose, _): &(Pose, Body)| matches!(pose, Pose::Launch { .. });
        let adrift = entities.clone().filter(|entity| !is_launch(entity));
        for (pose, body) in adrift.chain(echo).chain(entities.filter(is_launch)) {
            draw_afloat(easel, pose, body, view.now.status.phase);
        }
        cast.particles.draw(easel, Layer::Air);
    });
    cast.particles.draw_popups(&mut easel);
}

fn draw_water(easel: &mut Easel, world: Vector) {
    const BANDS: u8 = 34;
    for band in 0..BANDS {
        let depth = |band: u8| f32::from(band) / f32::from(BANDS);
        let colour = FAR_WATER.mix(NEAR_WATER, depth(band));
        easel.fill(xy(0.0, world.y * depth(band)), xy(world.x, world.y * depth(band + 1)), colour);
    }
    if easel.look.high_contrast {
        return;
    }
    let moon = xy(world.x * 0.72, world.y * 0.26);
    draw_reflections(easel, world, moon);
    for cell in Extent::new(world.x as u16, world.y as u16).cells() {
        let mut scatter = Scatter::of(cell);
        let clock = easel.now.staggered(20, scatter.roll());
        let at = Vector::from(cell) + xy(scatter.between(-0.4, 0.4), scatter.between(-0.4, 0.4));
        let shimmer = 0.7 + 0.3 * easel.sway(clock.wave(240));
        // The moon lays a path of broken light that widens towards the viewer.
        let below = at.y - moon.y;
        let in_path = 1.0 - (at.x - moon.x).abs() / (0.8 + below * 0.2);
        if below > 1.8 && in_path > 0.0 {
            let glitter = sprites::STREAK.at(at).tinted(PARCHMENT).grown(1.5 + 2.0 * in_path);
            easel.put(glitter.faded(shimmer * mix(0.08, 0.36, in_path)));
        }
        match scatter.roll() % 12 {
            0 => easel.put(sprites::SPARK.at(at).tinted(FOAM).scaled(0.2).faded(0.6 * shimmer)),
            1..6 => draw_glint(easel, cell, 0.35),
            _ => {}
        }
    }
}

/// The sky and the far shore, mirrored in the water, and a few fish under it.
fn draw_reflections(easel: &mut Easel, world: Vector, moon: Vector) {
    let place = |across: f32, down: f32| xy(world.x * across, world.y * down);
    easel.put(sprites::MOON.at(moon).scaled(7.0));
    for at in [place(0.6, 0.34), place(0.86, 0.22), place(0.16, 0.36), place(0.38, 0.68)] {
        easel.put(sprites::CLOUD.at(at).tinted(FOAM).scaled(6.0).faded(0.07));
    }
    for at in [place(0.12, 0.8), place(0.52, 0.88), place(0.92, 0.62)] {
        easel.put(sprites::SHOAL.at(at).scaled(2.4).faded(0.4));
    }
    let span = sprites::SHORE_1.span;
    let stretches = [sprites::SHORE_1, sprites::SHORE_2].into_iter().cycle();
    for (stretch, art) in (0..(world.x / span).ceil() as u16).zip(stretches) {
        easel.put(art.at(xy(f32::from(stretch) + 0.5, 0.5) * span));
    }
}

fn draw_whirlpool(easel: &mut Easel, at: Vector, radius: f32) {
    const FLECKS: u32 = 14;
    const FALL_TICKS: u32 = 168;
    easel.put(sprites::WHIRLPOOL.at(at).scaled(2.0 * radius));
    let clock = if easel.look.reduced_motion { Moment::default() } else { easel.now };
    for fleck in 0..FLECKS {
        let fallen = clock.staggered(2, fleck * FALL_TICKS / FLECKS + fleck % 2).cycle(FALL_TICKS);
        let round = Heading(fleck as f32 * 0.382 + 0.9 * fallen * fallen + 0.3 * fallen);
        let foam = sprites::STREAK.at(at).shifted(round.ahead(radius * mix(0.97, 0.25, fallen)));
        easel.put(
            foam.facing(round.turned(0.29)).tinted(FOAM).scaled(1.4).faded(0.8 * arch(fallen)),
        );
    }
    // The eddy's eight arms are alike, so an eighth of a turn is all that is ever baked.
    let spin = Heading(clock.cycle(16) / 8.0);
    easel.put(sprites::EDDY.at(at).facing(spin).scaled(2.4).faded(0.7));
}

/// Everything but whirlpools, which lie beneath.
fn draw_afloat(easel: &mut Easel, pose: Pose, body: Body, phase: Phase) {
    match pose {
        Pose::DriftingLantern => {
            let bob = up(0.04 * easel.sway(sine(body.stroke)));
            easel.put(sprites::DRIFTING_LANTERN.at(body.at).shifted(bob).scaled(1.2));
        }
        Pose::Log { half_length } => draw_log(easel, body, in_cells(half_length)),
        Pose::Launch { player, reeling, .. } => {
            if phase == Phase::Waiting {
                draw_waiting_ring(easel, body.at);
            }
            draw_launch(easel, body, player, reeling);
        }
        _ => {}
    }
}

fn draw_log(easel: &mut Easel, body: Body, half_length: f32) {
    const SECTION: f32 = 0.6;
    let Body { at, heading, .. } = body;
    let gaps = (2.0 * half_length / SECTION).ceil().clamp(1.0, 32.0);
    for section in 0..gaps as u8 {
        let along = half_length * ((2.0 * f32::from(section) + 1.0) / gaps - 1.0);
        easel.put(sprites::LOG_TRUNK.at(at).shifted(heading.ahead(along)).facing(heading));
    }
    for end in [heading, heading.turned(0.5)] {
        easel.put(sprites::LOG_END.at(at).shifted(end.ahead(half_length)).facing(end));
    }
}

fn draw_launch(easel: &mut Easel, body: Body, player: u8, is_reeling: bool) {
    let Body { at, heading, opacity, .. } = body;
    let beam = sprites::GLOW.at(at).shifted(heading.ahead(0.8)).glowing(LAMPLIGHT);
    easel.put(beam.scaled(2.0).faded(0.45 * opacity));
    easel.halo(at);
    easel.put(sprites::LAUNCH.at(at).facing(heading).faded(opacity));
    draw_rower(easel, body, player, heading.ahead(-0.12));
    if is_reeling {
        draw_stars(easel, at, 3);
    }
}

/// Arrows along the edges say that the water goes on from the other side.
fn draw_edges(easel: &mut Easel, world: Vector) {
    let mut chevron = |at: Vector, heading: f32| {
        easel.put(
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
