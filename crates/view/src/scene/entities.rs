//! The boats, hunters and flotsam of a district, in the order that keeps each of them in sight.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{HunterState, Phase, Pose, Snapshot};

use super::animation::Body;
use super::district_frame::DistrictFrame;
use super::lantern_index::LanternIndex;
use super::space::{Heading, Vector};
use super::world_canvas::WorldCanvas;
use super::{cells, goals, guides, hunters, shade, skiff, sprites, works};

impl DistrictFrame<'_> {
    /// The dark surrounds. They all go first, so that none covers a neighbour.
    pub fn draw_backings(self, canvas: &mut WorldCanvas) {
        for (_, body) in self.skiffs() {
            canvas.draw(sprites::SURROUND.at(body.at).facing(body.heading).scaled(1.15));
        }
        let opacity = 1.0 - win_progress(canvas, self.params.now);
        for (pose, body) in self.hunters() {
            hunters::draw_backing(canvas, Body { opacity, ..body }, pose);
        }
    }

    /// The rings round each skiff, which must not be clipped at the edge of the maze.
    pub fn draw_meters(self, canvas: &mut WorldCanvas) {
        if self.params.now.status.phase != Phase::UnderWay {
            return;
        }
        for (pose, body) in self.skiffs() {
            shade::draw_meter(canvas, body.at, pose);
            if pose.seen {
                skiff::draw_seen_ring(canvas, body);
            }
        }
    }

    pub fn draw_bodies(self, canvas: &mut WorldCanvas) {
        let Self { chart, camera, params, animations, .. } = self;
        if let Some((Pose::Skiff(pose), body)) = animations.echo(params) {
            skiff::draw_echo(canvas, body, self.boat_sprites(pose.player));
        }
        for (entity, body) in animations.bodies(params) {
            match entity.pose {
                Pose::Flotsam { kind, since, until } => {
                    cells::draw_flotsam(canvas, body.at, kind, since, until);
                }
                Pose::Candle { since, until } => shade::draw_candle(canvas, body.at, since, until),
                _ => {}
            }
        }
        for (pose, body) in self.skiffs() {
            match params.now.status.phase {
                Phase::Capsizing { .. } | Phase::Lost
                    if pose.player == animations.last_capsized => {}
                Phase::Celebrating { .. } | Phase::Won => {
                    skiff::draw_celebrating(canvas, body, self.boat_sprites(pose.player))
                }
                _ => {
                    if body.cover < 1.0 {
                        skiff::draw(canvas, body, self.boat_sprites(pose.player));
                    } else {
                        canvas.halo(body.at);
                    }
                    shade::draw_cover(canvas, body);
                }
            }
        }
        // Hunters are always plain to see, so whatever goes over a skiff goes under them.
        works::draw_over_skiffs(canvas, self);
        for cell in camera.visible_cells().filter(|&cell| chart.tile(cell) == Tile::Reeds) {
            let has_skiff = self.skiffs().any(|(_, body)| body.at.cell() == cell);
            let is_parted = self.hunters().any(|(pose, body)| {
                pose.state != HunterState::Diving && (body.at - cell.into()).length() < 0.9
            });
            cells::draw_reeds(
                canvas,
                chart.district().ward,
                cell,
                has_skiff,
                has_skiff || is_parted,
            );
        }
        goals::draw_over_skiffs(canvas, self);
        let opacity = 1.0 - win_progress(canvas, params.now);
        for (pose, body) in self.hunters() {
            if opacity > 0.0 && canvas.may_show(body.at, 3.0) {
                let body = hunters::acted(canvas, Body { opacity, ..body }, pose);
                hunters::view_of(pose.kind).draw(canvas, body, pose.state);
            }
        }
    }

    /// What is not clipped to the maze.
    pub fn draw_overhead(self, canvas: &mut WorldCanvas, lantern_index: &LanternIndex) {
        let Self { chart, camera, now, animations, .. } = self;
        for (pose, body) in self.hunters().filter(|_| !now.status.phase.is_won()) {
            let view = hunters::view_of(pose.kind);
            view.draw_overhead(canvas, body, pose);
            if camera.scrolls() {
                hunters::draw_badge(canvas, view, body.at, pose);
            }
        }
        let skiff_count = now.skiffs().count();
        for ((entity, _), (pose, body)) in now.skiffs().zip(self.skiffs()) {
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
                    guides::draw_pointer(canvas, self, lantern_index, entity, body.at);
                    skiff::draw_seen_mark(canvas, body, pose);
                }
                Phase::Capsizing { player, since, until } if player == pose.player => {
                    let progress = canvas.time.progress(since, until);
                    skiff::draw_capsizing(
                        canvas,
                        body,
                        self.boat_sprites(player),
                        knockback(chart, now, body.at),
                        progress,
                    );
                }
                Phase::Lost if pose.player == animations.last_capsized => {
                    skiff::draw_capsizing(
                        canvas,
                        body,
                        self.boat_sprites(pose.player),
                        knockback(chart, now, body.at),
                        1.0,
                    );
                }
                _ => {}
            }
        }
    }
}

/// The direction along the water that leads most directly from the nearest hunter.
fn knockback(chart: &Chart, now: &Snapshot, skiff: Vector) -> Heading {
    let hunters = now.entities.iter().filter(|entity| match entity.pose {
        Pose::Hunter(hunter) => hunter.state.is_dangerous(),
        pose => matches!(pose, Pose::Queen(_)),
    });
    let gaps = hunters.map(|hunter| hunter.at.way_to(skiff.to_point(), now.world));
    let shove = gaps.min_by_key(|gap| gap.length_squared()).unwrap_or_default();
    let ways = chart.exits(skiff.cell()).iter();
    ways.max_by_key(|way| way.step().dot(shove)).map(Heading::from).unwrap_or_default()
}

/// Rises from 0 to 1 in the first moments of a win, while the hunters fade out.
fn win_progress(canvas: &WorldCanvas, now: &Snapshot) -> f32 {
    match now.status.phase {
        Phase::Celebrating { since, .. } => canvas.time.progress(since, since.saturating_add(20)),
        Phase::Won => 1.0,
        _ => 0.0,
    }
}
