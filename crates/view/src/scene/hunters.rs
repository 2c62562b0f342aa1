//! What a hunter is state, in three layers: its warning on the water, itself, and what is above it.

use skiffwick_core::chart::Chart;
use skiffwick_core::district::HunterKind;
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_render::Colour;

use super::creatures::{draw_awake, draw_dazed};
use super::easel::Easel;
use super::moment::{ease_out, mix, ramp, sine};
use super::motion::Body;
use super::space::{Heading, Vector, up, xy};
use super::sprites::{self, frame};
use skiffwick_render::theme::{DANGER, FOAM};

const LANE: Colour = Colour::hex(0xe8281e);
/// A lane longer than this runs off any screen, or round and round through a culvert.
const LONGEST_LANE: usize = 64;

pub fn draw_warning(
    easel: &mut Easel,
    chart: &Chart,
    body: Body,
    pose: HunterPose,
    way: Direction,
) {
    match pose.state {
        HunterState::Emerging if pose.kind != HunterKind::Heron => draw_boil(easel, body.at, way),
        HunterState::Coiling { since, until } => {
            draw_lane(easel, chart, body.at, way, easel.now.progress(since, until), 1.0);
        }
        HunterState::Charging => draw_lane(easel, chart, body.at, way, 1.0, 0.45),
        HunterState::Swooping { since, until } => {
            let nearness = easel.now.progress(since, until);
            let closing = sprites::RING.at(body.at).tinted(DANGER).faded(0.3 + nearness);
            easel.put(closing.grown(mix(2.6, 1.05, nearness)));
            easel.put(sprites::MARK_TARGET.at(body.at).scaled(1.1));
            let shadow = sprites::HERON_SHADOW.at(body.at).facing(Heading(STOOP));
            easel.put(shadow.grown(mix(0.6, 0.9, nearness)));
        }
        HunterState::Standing { .. } => easel.put(sprites::MARK_TARGET.at(body.at).scaled(1.1)),
        _ => {}
    }
}

/// The burrow churns, and an arrow shows which way its hunter will come.
fn draw_boil(easel: &mut Easel, at: Vector, way: Direction) {
    easel.put(sprites::GLOW.at(at).glowing(DANGER).scaled(1.7).faded(0.5));
    easel.pulse(at, DANGER, 0.9..1.7, 30);
    let arrow = sprites::MARK_LANE.at(at).facing(way);
    easel.put(arrow.shifted(Heading::from(way).ahead(1.0 + 0.08 * easel.sway(easel.now.wave(30)))));
}

/// Marks every cell that a charge will cross, starting from the pike.
fn draw_lane(
    easel: &mut Easel,
    chart: &Chart,
    from: Vector,
    way: Direction,
    spread: f32,
    opacity: f32,
) {
    let onward = |&cell: &_| chart.exits(cell).contains(way).then(|| chart.neighbour(cell, way));
    let lane = std::iter::successors(Some(from.cell()), onward).skip(1).take(LONGEST_LANE);
    for (steps, cell) in lane.enumerate() {
        let opacity = opacity * (0.5 + spread * 4.0 - steps as f32 * 0.15).clamp(0.4, 1.0);
        let reach = if way.is_horizontal() { xy(0.5, 0.36) } else { xy(0.36, 0.5) };
        easel.fill(
            Vector::from(cell) - reach,
            Vector::from(cell) + reach,
            LANE.opacity(0.5 * opacity),
        );
        let chevron = sprites::MARK_LANE.at(cell).facing(way).faded(opacity);
        easel.put(chevron.shifted(Heading::from(way).ahead(-0.5)));
    }
}

pub fn draw(easel: &mut Easel, body: Body, pose: HunterPose) {
    let HunterPose { kind, state, .. } = pose;
    match state {
        HunterState::Home | HunterState::Emerging if kind == HunterKind::Heron => {}
        // The heron is drawn with the things overhead, since it is taller than its cell.
        HunterState::Swooping { .. }
        | HunterState::Standing { .. }
        | HunterState::Leaving { .. } => {}
        HunterState::Home => {
            let is_blinking =
                easel.sway(easel.now.staggered(10, body.at.x as u32 * 50).cycle(200)) > 0.92;
            if !is_blinking {
                easel.put(
                    sprites::MARK_EYES
                        .at(body.at)
                        .shifted(body.heading.ahead(0.05))
                        .faded(body.opacity),
                );
            }
        }
        HunterState::Emerging => {
            let fidget = body.heading.ahead(0.05 * easel.sway(easel.now.wave(20)) + 0.04);
            draw_awake(easel, Body { at: body.at + fidget, ..body }, kind, state);
        }
        HunterState::Diving => {
            easel.put(sprites::SHADE.at(body.at).scaled(0.8));
            easel.put(sprites::BUBBLE.at(body.at).tinted(FOAM).scaled(0.3));
        }
        HunterState::Dazed { stirring } => {
            easel.put(sprites::SHADE.at(body.at).faded(body.opacity));
            // Its own colours come and go twice a second as it wakes.
            let woken = if stirring { ramp(easel.now.wave(30), -0.5, 0.5) } else { 0.0 };
            let shudder = if stirring { 0.04 * easel.sway(easel.now.wave(6)) } else { 0.0 };
            let body = Body { at: body.at + body.heading.abeam(shudder), ..body };
            draw_dazed(easel, Body { opacity: body.opacity * (2.0 - 2.0 * woken), ..body }, kind);
            draw_awake(easel, Body { opacity: body.opacity * 2.0 * woken, ..body }, kind, state);
        }
        _ => {
            // The shadow puts out the lantern beneath, which would blur the hunter's shape.
            easel.put(sprites::SHADE.at(body.at).faded(body.opacity));
            easel.halo(body.at);
            draw_awake(easel, body, kind, state);
        }
    }
}

/// The headings on which a heron comes down and goes up again.
const STOOP: f32 = 0.0625;
const CLIMB: f32 = -0.125;

pub fn draw_overhead(easel: &mut Easel, body: Body, pose: HunterPose) {
    match pose.state {
        HunterState::Swooping { since, until } => {
            let nearness = easel.now.progress(since, until);
            let aloft = xy(-3.6, -1.6) * (1.0 - nearness) + up(0.9 * (1.0 - nearness.powi(6)));
            draw_flight(easel, body.at + aloft, Heading(STOOP), ramp(nearness, 0.0, 0.2));
        }
        HunterState::Standing { since, .. } => {
            let landing = 1.0 - ease_out(ramp(easel.now.since(since), 0.0, 8.0));
            let body = Body { at: body.at + up(0.15 * landing), ..body };
            draw_awake(easel, body, pose.kind, pose.state);
        }
        HunterState::Leaving { since, until } => {
            let gone = easel.now.progress(since, until);
            let at = body.at + Heading(CLIMB).ahead(0.3 + 3.0 * gone * gone);
            draw_flight(easel, at, Heading(CLIMB), 1.0 - ramp(gone, 0.4, 1.0));
        }
        HunterState::Dazed { stirring } => draw_stars(easel, body.at, if stirring { 1 } else { 3 }),
        HunterState::Home | HunterState::Diving => {}
        _ if pose.alerted => {
            let lift = easel.overhead(body.at, 0.8) + up(0.04 * easel.sway(easel.now.wave(24)));
            easel.put(sprites::MARK_ALERT.at(body.at).shifted(lift));
        }
        _ => {}
    }
    if pose.steered {
        let beside_alert = xy(if pose.alerted { 0.5 } else { 0.0 }, 0.0);
        easel.tag(body.at + easel.overhead(body.at, 0.72) + beside_alert, 2, FOAM);
    }
}

pub fn draw_flight(easel: &mut Easel, at: Vector, heading: Heading, opacity: f32) {
    use sprites::{HERON_FLYING_1, HERON_FLYING_2, HERON_FLYING_3};
    let beat = [HERON_FLYING_1, HERON_FLYING_1, HERON_FLYING_2, HERON_FLYING_3, HERON_FLYING_2];
    easel.put(frame(&beat, easel.sway(easel.now.cycle(30))).at(at).facing(heading).faded(opacity));
}

pub fn draw_stars(easel: &mut Easel, at: Vector, count: u8) {
    for star in 0..count {
        let round = easel.sway(easel.now.cycle(70)) + f32::from(star) / 3.0;
        let orbit = xy(0.36 * sine(round), 0.11 * sine(round + 0.25));
        easel.put(sprites::MARK_STAR.at(at).shifted(up(0.54) + orbit).scaled(0.8));
    }
}
