//! A crossing: the lagoon, the steam launch and what drifts there, layer by layer.

#[cfg_attr(not(test), allow(dead_code, reason = "only a test reads its list of sprites"))]
mod art;
mod currents;
mod look;
mod obstacles;
mod sight;
mod spills;
#[cfg(test)]
mod tests;
mod water;

use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::event::Event;
use skiffwick_core::snapshot::{Phase, Pose, Snapshot};
use skiffwick_render::theme::{GOLD, LAMPLIGHT, NIGHT};
use skiffwick_render::{Canvas, Rect};

use super::animation::Body;
use super::animations::EntityAnimations;
use super::boat_sprites::BoatSprites;
use super::marks::draw_stars;
use super::params::DrawParams;
use super::particles::ParticleLayer;
use super::skiff::{draw_rower, draw_waiting_ring};
use super::space::{Vector, in_cells, up, xy};
use super::time::{mix, sine};
use super::world_canvas::{WorldCanvas, Wrap};
use super::{beam, fog, sprites};
use look::Look;
use spills::Spills;

/// Draws one crossing.
pub struct LagoonScene {
    look: Look,
    spills: Spills,
}

impl LagoonScene {
    pub fn new(kind: CrossingKind) -> Self {
        Self { look: Look::of(kind), spills: Spills::default() }
    }

    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        self.spills.observe(now, events);
    }

    pub fn jump(&mut self, now: &Snapshot) {
        self.spills = Spills::starting_at(now);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        let world = Vector::from(params.now.world);
        let cell = (area.width as f32 / world.x).min(area.height as f32 / world.y).floor().max(1.0);
        let (width, height) = ((world.x * cell) as i32, (world.y * cell) as i32);
        let water = Rect::centred(area.centre_x(), area.centre_y(), width, height);
        canvas.fill(area, NIGHT);
        let mut canvas = WorldCanvas::new(canvas, area, params.time(), params.accessibility)
            .over(water, cell as i32);
        canvas.with_wrap(Wrap::Nowhere, |canvas| {
            water::draw(canvas, world, self.look);
            water::draw_edges(canvas, world);
        });
        canvas.with_wrap(Wrap::Everywhere, |canvas| {
            draw_currents(canvas, params, animations);
            draw_fog(canvas, params, animations, self.look);
            for wake in &animations.wakes {
                wake.draw(canvas);
            }
            animations.particles.draw(canvas, ParticleLayer::Water);
            draw_adrift(canvas, params, animations);
            draw_lighthouses(canvas, params);
            draw_launches(canvas, params, animations);
            self.spills.draw_lanterns(canvas);
            animations.particles.draw(canvas, ParticleLayer::Air);
        });
        animations.particles.popups.draw(&mut canvas, params);
        self.spills.draw_labels(&mut canvas, params);
    }
}

fn draw_currents(canvas: &mut WorldCanvas, params: &DrawParams, animations: &EntityAnimations) {
    for (entity, Body { at, heading, .. }) in animations.bodies(params) {
        match entity.pose {
            Pose::Whirlpool { radius } => currents::draw_whirlpool(canvas, at, in_cells(radius)),
            Pose::Tailrace { half_width } => {
                let world = params.now.world.into();
                currents::draw_tailrace(canvas, at.y, in_cells(half_width), heading, world);
            }
            _ => {}
        }
    }
}

/// The banks, and the clearing that a lamp makes in them. What they hide is not drawn at all.
fn draw_fog(
    canvas: &mut WorldCanvas,
    params: &DrawParams,
    animations: &EntityAnimations,
    look: Look,
) {
    for (number, (entity, body)) in animations.bodies(params).enumerate() {
        if let Pose::Fog { radius } = entity.pose {
            fog::draw(canvas, body.at, in_cells(radius), number);
        }
    }
    let has_fog = params.now.entities.iter().any(|it| matches!(it.pose, Pose::Fog { .. }));
    for (entity, body) in animations.bodies(params) {
        if has_fog && matches!(entity.pose, Pose::Launch { .. }) {
            draw_clearing(canvas, body.at, params.now.world.into(), look);
        }
    }
}

/// It is the water's own colour, so it shows only over fog. That differs at the opposite edge.
fn draw_clearing(canvas: &mut WorldCanvas, lamp: Vector, world: Vector, look: Look) {
    for down in [-world.y, 0.0, world.y] {
        let water = look.water(((lamp.y + down) / world.y).clamp(0.0, 1.0));
        for across in [-world.x, 0.0, world.x] {
            canvas.draw_once(art::CLEARING.at(lamp + xy(across, down)).tinted(water));
        }
    }
}

fn draw_adrift(canvas: &mut WorldCanvas, params: &DrawParams, animations: &EntityAnimations) {
    for (number, (entity, body)) in animations.bodies(params).enumerate() {
        let in_fog = || Body { opacity: sight::clarity(params.now, entity.pose, body), ..body };
        match entity.pose {
            Pose::DriftingLantern => draw_lantern(canvas, in_fog()),
            Pose::Log { half_length } => {
                obstacles::draw_log(canvas, in_fog(), in_cells(half_length));
            }
            Pose::Hulk { half_length } => {
                obstacles::draw_barge(canvas, body, in_cells(half_length))
            }
            Pose::Floe { radius } => {
                obstacles::draw_floe(canvas, body.at, in_cells(radius), number)
            }
            _ => {}
        }
    }
}

/// As fog hides it, a glimmer takes its place.
fn draw_lantern(canvas: &mut WorldCanvas, body: Body) {
    let Body { at, opacity, stroke, .. } = body;
    let swell = canvas.motion(sine(stroke));
    let strength = if canvas.accessibility.high_contrast { 1.0 } else { 0.6 + 0.15 * swell };
    let glimmer = strength * (1.0 - opacity);
    canvas.draw(sprites::GLOW.at(at).tinted(LAMPLIGHT).scaled(1.6).faded(glimmer));
    canvas.draw(sprites::SPARK.at(at).tinted(GOLD).scaled(0.45).faded(1.2 * glimmer));
    let lantern = sprites::DRIFTING_LANTERN.at(at).shifted(up(0.04 * swell));
    canvas.draw(lantern.scaled(1.2).faded(opacity));
}

/// A beam stops at the edge of the lagoon, as it does in the rules.
fn draw_lighthouses(canvas: &mut WorldCanvas, params: &DrawParams) {
    let DrawParams { before, now, between, .. } = *params;
    let clock = mix(before.status.clock as f32, now.status.clock as f32, between);
    for entity in &now.entities {
        if let Pose::Beam(light) = entity.pose {
            obstacles::draw_rock_light(canvas, entity.at.into());
            beam::draw(canvas, entity.at.into(), light, entity.facing, clock);
        }
    }
}

fn draw_launches(canvas: &mut WorldCanvas, params: &DrawParams, animations: &EntityAnimations) {
    let echo = animations.echo(params).map(|(pose, body)| (pose, Body { opacity: 0.4, ..body }));
    let entities = animations.bodies(params).map(|(entity, body)| (entity.pose, body));
    for (pose, body) in echo.into_iter().chain(entities) {
        if let Pose::Launch { player, reeling, .. } = pose {
            if params.now.status.phase == Phase::Waiting {
                draw_waiting_ring(canvas, body.at);
            }
            draw_launch(canvas, body, player, reeling);
        }
    }
}

fn draw_launch(canvas: &mut WorldCanvas, body: Body, player: u8, is_reeling: bool) {
    let Body { at, heading, opacity, .. } = body;
    let beam = sprites::GLOW.at(at).shifted(heading.ahead(0.8)).glowing(LAMPLIGHT);
    canvas.draw(beam.scaled(2.0).faded(0.45 * opacity));
    canvas.halo(at);
    canvas.draw(sprites::LAUNCH.at(at).facing(heading).faded(opacity));
    draw_rower(canvas, body, BoatSprites::of(player), heading.ahead(-0.12));
    if is_reeling {
        draw_stars(canvas, at, 3);
    }
}
