//! A district in play, drawn layer by layer from the town up to the marks overhead.

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::goal::Goal;
use skiffwick_core::maze::Tile;
use skiffwick_core::night::{Boat, Weather};
use skiffwick_core::snapshot::{Phase, Pose, Snapshot};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::{Canvas, Rect};

use super::animations::EntityAnimations;
use super::bell_wave::BellWave;
use super::district_frame::DistrictFrame;
use super::goals::Hints;
use super::hunters::Waters;
use super::lantern_index::LanternIndex;
use super::minimap::Minimap;
use super::moments::Moments;
use super::particles::ParticleLayer;
use super::peal::Peal;
use super::preloader::SpritePreloader;
use super::space::Heading;
use super::world_canvas::{WorldCanvas, Wrap};
use super::{DrawParams, cells, gate, goals, guides, hunters, lanterns, night, works};
use crate::players::MAX_PLAYERS;
use crate::town::Town;
use skiffwick_render::theme::{GOLD, NIGHT};

/// The parts of a [`Scene`](super::Scene) that only a district has.
pub struct DistrictScene {
    chart: Arc<Chart>,
    tuning: Tuning,
    pub weather: Weather,
    pub boat: Boat,
    town: Town,
    hints: Hints,
    moments: Moments,
    bell_wave: BellWave,
    lantern_index: LanternIndex,
    minimap: Minimap,
    preloader: SpritePreloader,
    /// Set when the gate opens, if the scene saw it happen.
    peal: Option<Peal>,
}

impl DistrictScene {
    pub fn new(chart: Arc<Chart>, tuning: &Tuning) -> Self {
        Self {
            town: Town::new(Arc::clone(&chart), tuning.fresh_light),
            tuning: tuning.clone(),
            weather: Weather::Clear,
            boat: Boat::Skiff,
            hints: Hints::new(&chart),
            moments: Moments::default(),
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
        self.town.observe(&now.spent, now.status.phase.is_won());
        self.lantern_index.update(&self.chart, &now.spent);
        self.hints.follow(&self.chart, now);
        self.moments.observe(now, events);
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
        self.town.jump(&now.spent, now.status.phase.is_won());
        self.lantern_index.update(&self.chart, &now.spent);
        self.hints.follow(&self.chart, now);
        self.moments = Moments::at_rest(now);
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
        let (chart, tuning, moments, now) = (&*self.chart, &self.tuning, &self.moments, params.now);

        self.town.set_glare(moments.glare);
        let mut cameras = self.town.cameras(area, &focus[..count]).peekable();
        while let Some(camera) = cameras.next() {
            let frame = DistrictFrame {
                chart,
                tuning,
                camera: &camera,
                params,
                now,
                animations,
                moments,
                weather: self.weather,
                boat: self.boat,
            };
            self.town.draw(canvas, &camera, params.accessibility);
            let mut world =
                WorldCanvas::new(canvas, camera.area(), params.time(), params.accessibility)
                    .over(camera.maze_rect(), camera.cell_size());
            world.with_wrap(Wrap::Culverts(chart), |canvas| self.draw_water(canvas, frame));
            works::draw_sky(&mut world, frame);
            works::draw_landmarks(&mut world, frame);
            goals::draw_landmarks(&mut world, frame);
            night::draw_weather(&mut world, frame);
            night::draw_lights(&mut world, frame);
            world.with_wrap(Wrap::Culverts(chart), |canvas| {
                works::draw_afloat(canvas, frame);
                frame.draw_backings(canvas);
                goals::draw_afloat(canvas, frame);
                draw_warnings(canvas, frame, &mut self.bell_wave);
            });
            frame.draw_meters(&mut world);
            animations.particles.popups.draw(&mut world, params);
            world.with_wrap(Wrap::Culverts(chart), |canvas| frame.draw_bodies(canvas));
            goals::draw_overhead(&mut world, frame);
            frame.draw_overhead(&mut world, &self.lantern_index);
            animations.particles.draw(&mut world, ParticleLayer::Air);
            self.preloader.step(&mut world, frame);
            if camera.area() != area {
                // Without a bold border, a split screen would look like one view.
                let stroke = (camera.cell_size() / 14).max(1);
                canvas.outline(camera.area(), 0, 3 * stroke, GOLD);
                canvas.outline(camera.area(), 0, 2 * stroke, NIGHT);
            }
            if cameras.peek().is_none() && camera.scrolls() {
                self.minimap.draw(canvas, frame, &self.lantern_index);
            }
        }
    }

    fn draw_water(&self, canvas: &mut WorldCanvas, frame: DistrictFrame) {
        let DistrictFrame { chart, now, .. } = frame;
        for (tile, cell) in frame.visible_tiles() {
            if tile.is_lantern() && now.spent.contains(cell) {
                lanterns::draw_light(canvas, cell, self.town.fresh_for(cell));
            } else {
                cells::draw_water(canvas, cell, tile);
            }
        }
        if let Some(peal) = self.peal.filter(|_| !now.status.phase.is_over()) {
            frame.visible_tiles().for_each(|(tile, cell)| peal.draw(canvas, cell, tile));
        }
        for wake in &frame.animations.wakes {
            wake.draw(canvas);
        }
        works::draw_on_water(canvas, frame);
        self.hints.draw(canvas, frame);

        let are_few =
            chart.goal() == Goal::LightEveryLantern && now.status.lanterns_left <= lanterns::FEW;
        for (tile, cell) in frame.visible_tiles() {
            match (tile, now.spent.contains(cell)) {
                (_, true) if tile.is_lantern() => {
                    lanterns::draw_lit(canvas, cell, tile, self.town.fresh_for(cell));
                }
                _ if tile.is_lantern() => lanterns::draw_dark(canvas, cell, tile, are_few),
                (Tile::Bell, false) => cells::draw_bell(canvas, cell),
                _ => {}
            }
        }
        for (_, cell) in frame.visible_tiles().filter(|&(tile, _)| tile == Tile::Gate) {
            gate::draw(canvas, frame, cell, self.peal.map(|peal| peal.since));
        }
    }
}

fn draw_warnings(canvas: &mut WorldCanvas, frame: DistrictFrame, bell_wave: &mut BellWave) {
    let DistrictFrame { chart, tuning, params, now, animations, .. } = frame;
    let waters = Waters { chart, closed: &now.closed, tuning };
    animations.particles.draw(canvas, ParticleLayer::Water);
    for (entity, body) in animations.bodies(params) {
        match entity.pose {
            Pose::Hunter(pose) if now.status.phase == Phase::UnderWay => {
                let facing = Heading::from(entity.facing).nearest_direction();
                hunters::view_of(pose.kind)
                    .draw_warning(canvas, waters, body.at, facing, pose.state);
            }
            Pose::Ring { reach, since, until } => {
                let progress = canvas.time.progress(since, until);
                bell_wave.draw(canvas, chart, body.at.cell(), reach, progress);
            }
            _ => {}
        }
    }
    for intent in params.intents {
        guides::draw_intent(canvas, chart, intent, now);
    }
}
