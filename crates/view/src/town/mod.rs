//! Draws any maze as a canal town at night: everything that stands still.
//!
//! The town is cut into chunks, and each is painted twice, dark and lit. A frame draws the dark
//! chunks, lets the lit ones through as far as the [`Light`] has reached, and adds glowing windows.

mod camera;
mod chunk;
mod compose;
mod lattice;
mod light;
mod lots;
mod piece;
mod plan;
mod shore;
mod site;
mod style;
#[cfg(test)]
mod tests;
mod thumbnail;

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::district::District;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::{CellSet, Direction};
use skiffwick_render::{Canvas, Rect};

pub use camera::Camera;
pub use thumbnail::Thumbnail;

use compose::Composer;
use light::Light;
use site::Site;
use skiffwick_render::theme::Accessibility;

pub struct Town {
    site: Site,
    /// How much of the town shows beside the maze, and above and below it.
    rim: Point,
    /// A draft has none, and is lit all over.
    light: Option<Light>,
    composer: Composer,
}

impl Town {
    /// A town in the dark.
    pub fn new(chart: Arc<Chart>) -> Self {
        let draft = Self::draft(chart.district());
        Self { light: Some(Light::new(chart)), ..draft }
    }

    /// A lit town for a maze that need not be playable. It is cheap to make one after every edit,
    /// since only the chunks that the edit changed are painted again.
    pub fn draft(district: &District) -> Self {
        let site = Site::new(district.maze.clone());
        let rim = Point::new(
            site.rim([Direction::Left, Direction::Right]),
            site.rim([Direction::Up, Direction::Down]),
        );
        Self { site, rim, light: None, composer: Composer::new(district.ward) }
    }

    /// Call once a tick: light spreads from the lanterns in `spent`, or over everything once `won`.
    pub fn observe(&mut self, spent: &CellSet, won: bool) {
        if let Some(light) = &mut self.light {
            light.observe(spent, won);
        }
    }

    /// Like [`Self::observe`], but with no fading, for a seek or a rewind.
    pub fn jump(&mut self, spent: &CellSet, won: bool) {
        if let Some(light) = &mut self.light {
            light.jump(spent, won);
        }
    }

    /// One camera that fills `area` and shows the first two points of `focus`, or, when they are
    /// too far apart for that, two that take half of it each.
    pub fn cameras(&self, area: Rect, focus: &[Point]) -> impl Iterator<Item = Camera> + use<> {
        Camera::following(self.site.extent(), self.rim, area, focus).into_iter().flatten()
    }

    /// Covers the whole of the camera's area.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, look: Accessibility) {
        canvas.clipped(camera.area(), |canvas| {
            self.composer.draw(canvas, camera, &self.site, self.light.as_ref(), look);
        });
    }
}
