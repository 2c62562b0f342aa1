//! A district in play, drawn layer by layer from the town up to the marks overhead.

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{Phase, Pose, SkiffPose, Snapshot};
use skiffwick_render::{Canvas, Rect};

use super::animation::Body;
use super::animations::EntityAnimations;
use super::bell_wave::BellWave;
use super::lantern_index::LanternIndex;
use super::minimap::Minimap;
use super::particles::ParticleLayer;
use super::preloader::SpritePreloader;
use super::space::{Heading, Vector};
use super::world_canvas::{WorldCanvas, Wrap};
use super::{DrawParams, cells, gate, guides, hunters, lanterns, skiff, sprites};
use crate::players::MAX_PLAYERS;
use crate::town::{Camera, Town};
use skiffwick_render::theme::{GOLD, NIGHT};

/// The parts of a [`Scene`](super::Scene) that only a district has.
pub struct DistrictScene {
    chart: Arc<Chart>,
    town: Town,
    bell_wave: BellWave,
    lantern_index: LanternIndex,
    minimap: Minimap,
    preloader: SpritePreloader,
    /// The tick at which the gate opened, if the scene saw it happen.
    gate_opened: Option<u32>,
}

impl DistrictScene {
    pub fn new(chart: Arc<Chart>, fresh_ticks: u32) -> Self {
        Self {
            town: Town::new(Arc::clone(&chart), fresh_ticks),
            bell_wave: BellWave::new(&chart),
            lantern_index: LanternIndex::new(&chart),
            minimap: Minimap::new(&chart),
            preloader: SpritePreloader::default(),
            gate_opened: None,
            chart,
        }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        self.town.observe(&now.spent, is_won(now));
        self.lantern_index.update(&self.chart, &now.spent);
        if events.contains(&Event::GateOpened) {
            self.gate_opened = Some(now.tick);
        }
    }

    pub fn jump(&mut self, now: &Snapshot) {
        self.town.jump(&now.spent, is_won(now));
        self.lantern_index.update(&self.chart, &now.spent);
        self.gate_opened = None;
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        let mut focus = [Point::ZERO; MAX_PLAYERS];
        let followed = animations.bodies(params).filter(|(entity, _)| match entity.pose {
            Pose::Hunter(hunter) => hunter.player.is_some(),
            pose => matches!(pose, Pose::Skiff(_)),
        });
        let count = focus
            .iter_mut()
            .zip(followed)
            .map(|(slot, (_, body))| *slot = body.at.to_point())
            .count();
        let chart = Arc::clone(&self.chart);

        for camera in self.town.cameras(area, &focus[..count]) {
            self.town.draw(canvas, &camera, params.accessibility);
            let mut world =
                WorldCanvas::new(canvas, camera.area(), params.time(), params.accessibility)
                    .over(camera.maze_rect(), camera.cell_size());
            world.with_wrap(Wrap::Culverts(&chart), |canvas| {
                self.draw_water(canvas, &camera, params, animations);
                self.draw_entities(canvas, &camera, params, animations);
            });
            self.draw_overhead(&mut world, &camera, params, animations);
            self.preloader.step(&mut world, camera.cell_size(), params.now);
            if camera.area() != area {
                // Without a bold border, a split screen would look like one view.
                let stroke = (camera.cell_size() / 14).max(1);
                canvas.outline(camera.area(), 0, 3 * stroke, GOLD);
                canvas.outline(camera.area(), 0, 2 * stroke, NIGHT);
            }
        }
        if let Some(camera) =
            self.town.cameras(area, &focus[..count]).last().filter(Camera::scrolls)
        {
            self.minimap.draw(canvas, &camera, &chart, &self.lantern_index, params);
        }
    }

    fn draw_water(
        &mut self,
        canvas: &mut WorldCanvas,
        camera: &Camera,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        let chart = &*self.chart;
        for cell in camera.visible_cells() {
            match chart.tile(cell) {
                Tile::Lantern if params.now.spent.contains(cell) => {
                    lanterns::draw_light(canvas, cell, self.town.fresh_for(cell));
                }
                tile => cells::draw_water(canvas, cell, tile),
            }
        }
        for wake in &animations.wakes {
            wake.draw(canvas);
        }

        for cell in camera.visible_cells() {
            match (chart.tile(cell), params.now.spent.contains(cell)) {
                (Tile::Lantern, true) => lanterns::draw_lit(canvas, cell, self.town.fresh_for(cell)),
                (Tile::Lantern, false) => {
                    lanterns::draw_dark(canvas, cell, params.now.status.lanterns_left);
                }
                (Tile::Bell, false) => cells::draw_bell(canvas, cell),
                _ => {}
            }
        }
        for cell in camera.visible_cells().filter(|&cell| chart.tile(cell) == Tile::Gate) {
            gate::draw(canvas, chart, cell, params.now, self.gate_opened);
        }
        animations.particles.popups.draw(canvas);
        for (entity, body) in animations.bodies(params) {
            match entity.pose {
                Pose::Skiff(_) => canvas.draw(sprites::SURROUND.at(body.at).facing(body.heading)),
                _ => {}
            }
        }
        animations.particles.draw(canvas, ParticleLayer::Water);
        for (entity, body) in animations.bodies(params) {
            match entity.pose {
                Pose::Hunter(pose) if params.now.status.phase == Phase::UnderWay => {
                    let facing = Heading::from(entity.facing).nearest_direction();
                    hunters::view_of(pose.kind)
                        .draw_warning(canvas, chart, body.at, facing, pose.state);
                }
                Pose::Ring { reach, since, until } => {
                    let progress = canvas.time.progress(since, until);
                    self.bell_wave.draw(canvas, chart, body.at.cell(), reach, progress);
                }
                _ => {}
            }
        }
        for intent in params.intents {
            guides::draw_intent(canvas, chart, intent, params.now);
        }
    }

    fn draw_entities(
        &self,
        canvas: &mut WorldCanvas,
        camera: &Camera,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        if let Some((Pose::Skiff(pose), body)) = animations.echo(params) {
            skiff::draw_echo(canvas, body, pose.player);
        }
        for (entity, body) in animations.bodies(params) {
            match entity.pose {
                Pose::Flotsam { kind, since, until } => {
                    cells::draw_flotsam(canvas, body.at, kind, since, until);
                }
                Pose::Skiff(pose) if pose.seen && params.now.status.phase == Phase::UnderWay => {
                    skiff::draw_seen_ring(canvas, body);
                }
                _ => {}
            }
        }
        // Reeds hide a skiff, but hunters are always plain to see, so the stalks go between them.
        let has_capsized = matches!(params.now.status.phase, Phase::Capsizing { .. } | Phase::Lost);
        for (pose, body) in skiffs(params, animations)
            .filter(|(pose, _)| !has_capsized || pose.player != animations.last_capsized)
        {
            match params.now.status.phase {
                Phase::Celebrating { .. } | Phase::Won => {
                    skiff::draw_celebrating(canvas, body, pose.player)
                }
                _ => skiff::draw(canvas, body, pose.player),
            }
        }
        for cell in camera.visible_cells().filter(|&cell| self.chart.tile(cell) == Tile::Reeds) {
            let has_skiff = skiffs(params, animations).any(|(_, body)| body.at.cell() == cell);
            cells::draw_reeds(canvas, cell, has_skiff);
        }
        let opacity = 1.0 - win_progress(canvas, params.now);
        for (entity, body) in animations.bodies(params) {
            if let Pose::Hunter(pose) = entity.pose
                && opacity > 0.0
                && canvas.may_show(body.at, 1.5)
            {
                hunters::view_of(pose.kind).draw(canvas, Body { opacity, ..body }, pose.state);
            }
        }
    }

    fn draw_overhead(
        &self,
        canvas: &mut WorldCanvas,
        camera: &Camera,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        let (chart, now) = (&*self.chart, params.now);
        for (entity, body) in animations.bodies(params).filter(|_| !is_won(now)) {
            if let Pose::Hunter(pose) = entity.pose {
                hunters::view_of(pose.kind).draw_overhead(canvas, body, pose);
            }
        }
        let skiff_count = now.skiffs().count();
        for (pose, body) in skiffs(params, animations) {
            match now.status.phase {
                Phase::Waiting => {
                    skiff::draw_waiting_marks(
                        canvas,
                        body,
                        pose.player,
                        skiff_count,
                        chart.exits(body.at.cell()),
                    );
                }
                Phase::UnderWay => {
                    let lantern_index = camera.scrolls().then_some(&self.lantern_index);
                    guides::draw_pointer(canvas, chart, now, body.at, lantern_index);
                    skiff::draw_seen_mark(canvas, body, pose);
                }
                Phase::Capsizing { player, since, until } if player == pose.player => {
                    let progress = canvas.time.progress(since, until);
                    skiff::draw_capsizing(
                        canvas,
                        body,
                        player,
                        knockback(chart, now, body.at),
                        progress,
                    );
                }
                Phase::Lost if pose.player == animations.last_capsized => {
                    skiff::draw_capsizing(
                        canvas,
                        body,
                        pose.player,
                        knockback(chart, now, body.at),
                        1.0,
                    );
                }
                _ => {}
            }
        }
        animations.particles.draw(canvas, ParticleLayer::Air);
    }
}

fn skiffs<'a>(
    params: &'a DrawParams,
    animations: &'a EntityAnimations,
) -> impl Iterator<Item = (SkiffPose, Body)> {
    animations.bodies(params).filter_map(|(entity, body)| match entity.pose {
        Pose::Skiff(pose) => Some((pose, body)),
        _ => None,
    })
}

/// The direction along the water that leads most directly from the nearest hunter.
fn knockback(chart: &Chart, now: &Snapshot, skiff: Vector) -> Heading {
    let hunters = now.entities.iter().filter(|entity| matches!(entity.pose, Pose::Hunter(_)));
    let gaps = hunters.map(|hunter| hunter.at.way_to(skiff.to_point(), now.world));
    let shove = gaps.min_by_key(|gap| gap.length_squared()).unwrap_or_default();
    let ways = chart.exits(skiff.cell()).iter();
    ways.max_by_key(|way| way.step().dot(shove)).map(Heading::from).unwrap_or_default()
}

fn is_won(now: &Snapshot) -> bool {
    matches!(now.status.phase, Phase::Celebrating { .. } | Phase::Won)
}

/// Rises from 0 to 1 in the first moments of a win, while the hunters fade out.
fn win_progress(canvas: &WorldCanvas, now: &Snapshot) -> f32 {
    match now.status.phase {
        Phase::Celebrating { since, .. } => canvas.time.progress(since, since.saturating_add(20)),
        Phase::Won => 1.0,
        _ => 0.0,
    }
}
