//! A district in play, drawn layer by layer from the town up to the marks overhead.

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{Phase, Pose, Snapshot};
use skiffwick_render::{Canvas, Rect};

use super::animations::EntityAnimations;
use super::bell_wave::BellWave;
use super::entities::{Entities, is_won};
use super::lantern_index::LanternIndex;
use super::minimap::Minimap;
use super::particles::ParticleLayer;
use super::peal::Peal;
use super::preloader::SpritePreloader;
use super::space::Heading;
use super::world_canvas::{WorldCanvas, Wrap};
use super::{DrawParams, cells, gate, guides, hunters, lanterns};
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
    /// Set when the gate opens, if the scene saw it happen.
    peal: Option<Peal>,
}

impl DistrictScene {
    pub fn new(chart: Arc<Chart>, fresh_ticks: u32) -> Self {
        Self {
            town: Town::new(Arc::clone(&chart), fresh_ticks),
            bell_wave: BellWave::new(&chart),
            lantern_index: LanternIndex::new(&chart),
            minimap: Minimap::new(&chart),
            preloader: SpritePreloader::default(),
            peal: None,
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
            let lit = events.iter().find_map(|event| match event {
                Event::LanternLit { cell, .. } => Some(*cell),
                _ => None,
            });
            let from = lit.unwrap_or(self.chart.start(0)).into();
            self.peal = Some(Peal { from, since: now.tick });
        }
    }

    pub fn jump(&mut self, now: &Snapshot) {
        self.town.jump(&now.spent, is_won(now));
        self.lantern_index.update(&self.chart, &now.spent);
        self.peal = None;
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
            let entities = Entities { chart: &chart, camera: &camera, params, animations };
            world.with_wrap(Wrap::Culverts(&chart), |canvas| {
                self.draw_water(canvas, &camera, params, animations);
                entities.draw_backings(canvas);
                self.draw_warnings(canvas, params, animations);
            });
            entities.draw_meters(&mut world);
            animations.particles.popups.draw(&mut world, params);
            world.with_wrap(Wrap::Culverts(&chart), |canvas| entities.draw_bodies(canvas));
            entities.draw_overhead(&mut world, camera.scrolls().then_some(&self.lantern_index));
            animations.particles.draw(&mut world, ParticleLayer::Air);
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
        &self,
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
        if let Some(peal) = self.peal.filter(|_| !params.now.status.phase.is_over()) {
            camera.visible_cells().for_each(|cell| peal.draw(canvas, cell, chart.tile(cell)));
        }
        for wake in &animations.wakes {
            wake.draw(canvas);
        }

        for cell in camera.visible_cells() {
            match (chart.tile(cell), params.now.spent.contains(cell)) {
                (Tile::Lantern, true) => {
                    lanterns::draw_lit(canvas, cell, self.town.fresh_for(cell))
                }
                (Tile::Lantern, false) => {
                    lanterns::draw_dark(canvas, cell, params.now.status.lanterns_left);
                }
                (Tile::Bell, false) => cells::draw_bell(canvas, cell),
                _ => {}
            }
        }
        for cell in camera.visible_cells().filter(|&cell| chart.tile(cell) == Tile::Gate) {
            gate::draw(canvas, chart, cell, params.now, self.peal.map(|peal| peal.since));
        }
    }

    fn draw_warnings(
        &mut self,
        canvas: &mut WorldCanvas,
        params: &DrawParams,
        animations: &EntityAnimations,
    ) {
        let chart = &*self.chart;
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
}
