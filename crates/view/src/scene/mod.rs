//! Draws a stage in play: everything that moves over the town or the lagoon, and the status line.
//!
//! A scene sees only snapshots and events, so live play, replays and the title's demonstration all
//! look alike. What it remembers between ticks is cosmetic, and never reaches the rules.

mod animation;
mod animations;
mod beam;
mod bell_wave;
mod boat_sprites;
mod celebration;
mod cells;
mod cosmetic_rng;
mod district;
mod district_frame;
mod effects;
mod emitter;
mod entities;
mod fall;
mod flames;
mod fog;
mod gate;
mod goals;
mod guides;
mod hunters;
mod lagoon;
mod lantern_index;
mod lanterns;
mod marks;
mod meter;
mod minimap;
mod moments;
mod night;
mod params;
mod particles;
mod peal;
mod popups;
mod portrait;
mod preloader;
mod seen;
mod shade;
mod skiff;
mod space;
mod sprite;
mod sprites;
mod status;
#[cfg(test)]
mod tests;
mod time;
mod wake;
mod works;
mod world_canvas;

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::event::Event;
use skiffwick_core::night::Night;
use skiffwick_core::snapshot::Snapshot;
use skiffwick_core::tuning::Tuning;
use skiffwick_render::theme::NIGHT;
use skiffwick_render::{Canvas, Rect};

pub use hunters::{HunterInfo, hunter_info};
pub use night::Info;
pub use params::DrawParams;
pub use portrait::{hunter_portrait, skiff_portrait};
pub use status::{Minutes, status_height};

use animations::EntityAnimations;
use district::DistrictScene;
use emitter::Emitter;
use lagoon::LagoonScene;
use status::{StatusLine, Targets};

/// Draws one stage, and holds its cosmetic state: animations, particles, wakes and light.
pub struct Scene {
    /// `None` in a crossing.
    district: Option<DistrictScene>,
    /// `None` in a district.
    lagoon: Option<LagoonScene>,
    animations: EntityAnimations,
    status_line: StatusLine,
}

impl Scene {
    /// `tuning` is the one that the stage is played with, so that wakes and fresh light are drawn
    /// for as long as they last in the rules.
    pub fn district(chart: Arc<Chart>, tuning: &Tuning) -> Self {
        let par_seconds = Some(chart.district().par_seconds).filter(|&par| par > 0);
        let goal = Some(chart.goal());
        Self {
            district: Some(DistrictScene::new(chart, tuning)),
            lagoon: None,
            animations: EntityAnimations::new(tuning.wake_time),
            status_line: StatusLine::new(Targets {
                goal,
                par_seconds,
                gate_points: tuning.gate_points,
                ..Targets::default()
            }),
        }
    }

    /// Gives a district the weather and the boat of a night.
    pub fn on_night(mut self, night: Option<Night>) -> Self {
        if let Some((district, night)) = self.district.as_mut().zip(night) {
            (district.weather, district.boat) = (night.canal.weather, night.boat);
        }
        self
    }

    pub fn crossing(kind: CrossingKind, tuning: &Tuning) -> Self {
        Self {
            district: None,
            lagoon: Some(LagoonScene::new(kind)),
            animations: EntityAnimations::new(tuning.wake_time),
            status_line: StatusLine::new(Targets {
                lanterns_for_bell: tuning.crossing_bell,
                ..Targets::default()
            }),
        }
    }

    /// Advances to the next tick, and starts the effects of its events.
    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        if let Some(district) = &mut self.district {
            district.observe(now, events);
        }
        let chart = self.district.as_ref().map(DistrictScene::chart);
        self.animations.follow(now, chart);
        effects::emit(&mut Emitter::new(&mut self.animations.particles, now, chart), events);
        if let Some(lagoon) = &mut self.lagoon {
            lagoon.observe(now, events);
        }
    }

    /// Goes straight to a tick that does not follow the last one, as after a seek or a rewind.
    pub fn jump(&mut self, now: &Snapshot) {
        if let Some(district) = &mut self.district {
            district.jump(now);
        }
        if let Some(lagoon) = &mut self.lagoon {
            lagoon.jump(now);
        }
        self.animations.jump(now);
    }

    /// Fills the whole canvas.
    pub fn draw(&mut self, canvas: &mut Canvas, params: &DrawParams) {
        self.animations.follow_echo(params);
        let area = self.status_line.draw(canvas, params, self.animations.seen);
        let area = Rect { height: (area.height - params.bottom_inset).max(0), ..area };
        canvas.fill(Rect { y: area.bottom(), height: params.bottom_inset, ..area }, NIGHT);
        if let Some(district) = &mut self.district {
            district.draw(canvas, area, params, &self.animations);
        } else if let Some(lagoon) = &self.lagoon {
            lagoon.draw(canvas, area, params, &self.animations);
        }
    }
}
