//! Draws a stage in play: everything that moves over the town or the lagoon, and the status line.
//!
//! A scene sees only snapshots and events, so live play, replays and the title's demonstration all
//! look alike. What it remembers between ticks is cosmetic, and never reaches the rules.

mod cast;
mod census;
mod creatures;
mod district;
mod easel;
mod effects;
mod fixtures;
mod gate;
mod guides;
mod hunters;
mod lagoon;
mod minimap;
mod moment;
mod motion;
mod particles;
mod peal;
mod portrait;
mod rehearsal;
mod skiff;
mod space;
mod sprites;
mod stamp;
mod status;
#[cfg(test)]
mod tests;
mod wake;

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::snapshot::{EntityView, Intent, Snapshot};
use skiffwick_render::{Canvas, Rect};

pub use portrait::{portrait, skiff_portrait};
pub use status::{Grouped, Minutes};

use cast::Cast;
use district::DistrictScene;
use effects::Effects;
use moment::Moment;
use skiffwick_render::theme::{Accessibility, NIGHT};

/// What to show on one frame.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub before: &'a Snapshot,
    pub now: &'a Snapshot,
    /// How far the frame is from `before` to `now`, from 0 to 1.
    pub between: f32,
    /// Another run's boat, at the same two ticks.
    pub echo: Option<(EntityView, EntityView)>,
    pub intents: &'a [Intent],
    pub look: Accessibility,
    /// Heads the status line.
    pub caption: &'a str,
    /// Pixels at the foot of the window that are left bare, for controls.
    pub foot: i32,
}

impl<'a> View<'a> {
    /// One tick, exactly as it is.
    pub fn still(now: &'a Snapshot, look: Accessibility, caption: &'a str) -> Self {
        Self { before: now, now, between: 0.0, echo: None, intents: &[], look, caption, foot: 0 }
    }

    fn moment(&self) -> Moment {
        Moment { tick: self.now.tick, between: self.between }
    }
}

pub struct Scene {
    /// `None` out on the lagoon.
    district: Option<DistrictScene>,
    cast: Cast,
}

impl Scene {
    pub fn district(chart: Arc<Chart>) -> Self {
        Self { district: Some(DistrictScene::new(chart)), cast: Cast::new() }
    }

    pub fn crossing() -> Self {
        Self { district: None, cast: Cast::new() }
    }

    /// Takes in the next tick, and starts the effects of its events.
    pub fn observe(&mut self, now: &Snapshot, events: &[Event]) {
        if let Some(district) = &mut self.district {
            district.observe(now, events);
        }
        let chart = self.district.as_ref().map(DistrictScene::chart);
        self.cast.follow(now, chart);
        let mut effects = Effects::new(&mut self.cast.particles, now);
        for &event in events {
            effects.mark(event, chart);
        }
        for entity in &now.entities {
            effects.shed(entity);
        }
        effects.celebrate();
    }

    /// Goes straight to a tick that does not follow the last one, as after a seek or a rewind.
    pub fn jump(&mut self, now: &Snapshot) {
        if let Some(district) = &mut self.district {
            district.jump(now);
        }
        self.cast.jump(now);
    }

    /// Fills the whole canvas.
    pub fn draw(&mut self, canvas: &mut Canvas, view: &View) {
        self.cast.follow_echo(view);
        let par_seconds = self.district.as_ref().map(|scene| scene.chart().district().par_seconds);
        let area = status::draw(canvas, view, par_seconds.filter(|&par| par > 0));
        let area = Rect { height: (area.height - view.foot).max(0), ..area };
        canvas.fill(Rect { y: area.bottom(), height: view.foot, ..area }, NIGHT);
        match &mut self.district {
            Some(district) => district.draw(canvas, area, view, &self.cast),
            None => lagoon::draw(canvas, area, view, &self.cast),
        }
    }
}
