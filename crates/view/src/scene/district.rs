//! A district in play, drawn layer by layer from the town up to the marks overhead.

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{Phase, Pose, SkiffPose, Snapshot};
use skiffwick_render::{Canvas, Rect};

use super::cast::Cast;
use super::census::Census;
use super::easel::{Easel, Seams};
use super::minimap::Minimap;
use super::motion::Body;
use super::particles::Layer;
use super::peal::Peal;
use super::rehearsal::Rehearsal;
use super::space::{Heading, Vector};
use super::{View, fixtures, gate, guides, hunters, skiff};
use crate::town::{Camera, Town};
use skiffwick_render::theme::{GOLD, NIGHT};

pub struct DistrictScene {
    chart: Arc<Chart>,
    town: Town,
    peal: Peal,
    census: Census,
    minimap: Minimap,
    rehearsal: Rehearsal,
    /// When the beacon caught, if the scene saw it happen.
    gate_opened: Option<u32>,
}

impl DistrictScene {
    pub fn new(chart: Arc<Chart>) -> Self {
        Self {
            town: Town::new(Arc::clone(&chart)),
            peal: Peal::new(&chart),
            census: Census::new(&chart),
            minimap: Minimap::new(&chart),
            rehearsal: Rehearsal::default(),
            gate_opened: None,
            chart,
        }
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        self.town.observe(&now.spent, is_won(now));
        for &event in events {
            match event {
                Event::LanternLit { cell, .. } => self.census.light(cell),
                Event::GateOpened => self.gate_opened = Some(now.tick),
                _ => {}
            }
        }
    }

    pub fn jump(&mut self, now: &Snapshot) {
        self.town.jump(&now.spent, is_won(now));
        self.census.recount(&self.chart, &now.spent);
        self.gate_opened = None;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, view: &View, cast: &Cast) {
        let mut focus = [Point::ZERO; 2];
        let followed = cast.bodies(view).filter(|(entity, _)| match entity.pose {
            Pose::Hunter(hunter) => hunter.steered,
            pose => matches!(pose, Pose::Skiff(_)),
        });
        let count = focus
            .iter_mut()
            .zip(followed)
            .map(|(slot, (_, body))| *slot = body.at.to_point())
            .count();
        let chart = Arc::clone(&self.chart);

        for camera in self.town.cameras(area, &focus[..count]) {
            self.town.draw(canvas, &camera, view.look);
            let mut easel = Easel::new(canvas, camera.area(), view.moment(), view.look)
                .over(camera.maze_rect(), camera.cell_size());
            easel.afloat(Seams::Culverts(&chart), |easel| {
                self.draw_water(easel, &camera, view, cast);
                self.draw_entities(easel, &camera, view, cast);
            });
            self.draw_overhead(&mut easel, &camera, view, cast);
            self.rehearsal.go_on(&mut easel, camera.cell_size(), view.now);
            if camera.area() != area {
                // Two halves of one town would pass for a single view without a bold frame.
                let line = (camera.cell_size() / 14).max(1);
                canvas.outline(camera.area(), 0, 3 * line, GOLD);
                canvas.outline(camera.area(), 0, 2 * line, NIGHT);
            }
        }
        if let Some(camera) =
            self.town.cameras(area, &focus[..count]).last().filter(Camera::scrolls)
        {
            self.minimap.draw(canvas, &camera, &chart, &self.census, view);
        }
    }

    fn draw_water(&mut self, easel: &mut Easel, camera: &Camera, view: &View, cast: &Cast) {
        let chart = &*self.chart;
        for cell in camera.visible_cells() {
            fixtures::draw_water(easel, cell, chart.tile(cell));
        }
        for wake in &cast.wakes {
            wake.draw(easel);
        }

        for cell in camera.visible_cells() {
            fixtures::draw_pickup(easel, cell, chart.tile(cell), view.now);
        }
        for cell in camera.visible_cells().filter(|&cell| chart.tile(cell) == Tile::Gate) {
            gate::draw(easel, chart, cell, view.now, self.gate_opened);
        }
        cast.particles.draw(easel, Layer::Water);
        for (entity, body) in cast.bodies(view) {
            match entity.pose {
                Pose::Hunter(pose) if view.now.status.phase == Phase::UnderWay => {
                    let way = Heading::from(entity.facing).nearest_direction();
                    hunters::draw_warning(easel, chart, body, pose, way);
                }
                Pose::Ring { reach, since, until } => {
                    let progress = easel.now.progress(since, until);
                    self.peal.draw(easel, chart, body.at.cell(), reach, progress);
                }
                _ => {}
            }
        }
        for intent in view.intents {
            guides::draw_intent(easel, chart, intent, view.now);
        }
    }

    fn draw_entities(&self, easel: &mut Easel, camera: &Camera, view: &View, cast: &Cast) {
        if let Some((Pose::Skiff(pose), body)) = cast.echo(view) {
            skiff::draw_echo(easel, body, pose.player);
        }
        for (entity, body) in cast.bodies(view) {
            match entity.pose {
                Pose::Flotsam { kind, since, until } => {
                    fixtures::draw_flotsam(easel, body.at, kind, since, until);
                }
                Pose::Skiff(pose) if pose.seen && view.now.status.phase == Phase::UnderWay => {
                    skiff::draw_glare(easel, body);
                }
                _ => {}
            }
        }
        // Reeds hide a skiff, but hunters are always plain to see, so the stalks go between them.
        let is_wrecked = matches!(view.now.status.phase, Phase::Capsizing { .. } | Phase::Lost);
        for (pose, body) in
            skiffs(view, cast).filter(|(pose, _)| !is_wrecked || pose.player != cast.wrecked)
        {
            match view.now.status.phase {
                Phase::Celebrating { .. } | Phase::Won => {
                    skiff::draw_celebrating(easel, body, pose.player)
                }
                _ => skiff::draw(easel, body, pose.player),
            }
        }
        for cell in camera.visible_cells().filter(|&cell| self.chart.tile(cell) == Tile::Reeds) {
            let is_brushed = skiffs(view, cast).any(|(_, body)| body.at.cell() == cell);
            fixtures::draw_reeds(easel, cell, is_brushed);
        }
        let opacity = 1.0 - won_share(easel, view.now);
        for (entity, body) in cast.bodies(view) {
            if let Pose::Hunter(pose) = entity.pose
                && opacity > 0.0
                && easel.may_show(body.at, 1.5)
            {
                hunters::draw(easel, Body { opacity, ..body }, pose);
            }
        }
    }

    fn draw_overhead(&self, easel: &mut Easel, camera: &Camera, view: &View, cast: &Cast) {
        let (chart, now) = (&*self.chart, view.now);
        for (entity, body) in cast.bodies(view).filter(|_| !is_won(now)) {
            if let Pose::Hunter(pose) = entity.pose {
                hunters::draw_overhead(easel, body, pose);
            }
        }
        let is_shared = now.skiffs().count() > 1;
        for (pose, body) in skiffs(view, cast) {
            match now.status.phase {
                Phase::Waiting => {
                    let number = is_shared.then_some(pose.player.saturating_add(1));
                    skiff::draw_waiting_marks(easel, body, number, chart.exits(body.at.cell()));
                }
                Phase::UnderWay => {
                    let census = camera.scrolls().then_some(&self.census);
                    guides::draw_pointer(easel, chart, now, body.at, census);
                    skiff::draw_eye(easel, body, pose);
                }
                Phase::Capsizing { player, since, until } if player == pose.player => {
                    let progress = easel.now.progress(since, until);
                    skiff::draw_capsizing(easel, body, player, away(chart, now, body.at), progress);
                }
                Phase::Lost if pose.player == cast.wrecked => {
                    skiff::draw_capsizing(easel, body, pose.player, away(chart, now, body.at), 1.0);
                }
                _ => {}
            }
        }
        cast.particles.draw(easel, Layer::Air);
        cast.particles.draw_popups(easel);
    }
}

fn skiffs<'a>(view: &'a View, cast: &'a Cast) -> impl Iterator<Item = (SkiffPose, Body)> {
    cast.bodies(view).filter_map(|(entity, body)| match entity.pose {
        Pose::Skiff(pose) => Some((pose, body)),
        _ => None,
    })
}

/// The way along the water that leads most directly from the nearest hunter.
fn away(chart: &Chart, now: &Snapshot, skiff: Vector) -> Heading {
    let hunters = now.entities.iter().filter(|entity| matches!(entity.pose, Pose::Hunter(_)));
    let gaps = hunters.map(|hunter| hunter.at.way_to(skiff.to_point(), now.world));
    let shove = gaps.min_by_key(|gap| gap.length_squared()).unwrap_or_default();
    let ways = chart.exits(skiff.cell()).iter();
    ways.max_by_key(|way| way.step().dot(shove)).map(Heading::from).unwrap_or_default()
}

fn is_won(now: &Snapshot) -> bool {
    matches!(now.status.phase, Phase::Celebrating { .. } | Phase::Won)
}

/// Rises from 0 to 1 in the first moments of a win, while the hunters slip under.
fn won_share(easel: &Easel, now: &Snapshot) -> f32 {
    match now.status.phase {
        Phase::Celebrating { since, .. } => easel.now.progress(since, since.saturating_add(20)),
        Phase::Won => 1.0,
        _ => 0.0,
    }
}
