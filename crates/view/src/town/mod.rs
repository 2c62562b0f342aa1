//! Draws any maze as a canal town at night: everything that stands still.
//!
//! The town is cut into chunks, and each is painted twice, dark and lit. A frame draws the dark
//! chunks, lets the lit ones through where the [`LightMap`] has lit water, and adds glowing windows.

mod camera;
mod chunk;
mod chunk_grid;
mod compositor;
mod light;
mod palette;
mod plan;
mod plots;
mod quayside;
mod shore;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod thumbnail;
mod town_sprite;
mod view_motion;

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::district::District;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::{Cell, CellSet, Direction};
use skiffwick_render::{Canvas, Rect};

pub use camera::Camera;
pub use light::CATCHING_TICKS;
pub use style::ward_name;
pub use thumbnail::Thumbnail;

use compositor::Compositor;
use light::LightMap;
use skiffwick_render::theme::Accessibility;
use terrain::Terrain;

/// The static scenery of one maze, with its lighting and its cache of chunks.
pub struct Town {
    terrain: Terrain,
    /// How much of the town shows beside the maze, and above and below it.
    rim: Point,
    /// A preview has none, and is lit all over.
    light: Option<LightMap>,
    compositor: Compositor,
}

impl Town {
    /// A town in the dark. A lantern lights the water `fresh_ticks` after it is lit.
    pub fn new(chart: Arc<Chart>, fresh_ticks: u32) -> Self {
        let preview = Self::preview(chart.district());
        Self { light: Some(LightMap::new(chart, fresh_ticks)), ..preview }
    }

    /// A lit town for a maze that need not be playable. It is cheap to make one after every edit,
    /// since only the chunks that the edit changed are painted again.
    pub fn preview(district: &District) -> Self {
        let terrain = Terrain::new(district.maze.clone());
        let rim = Point::new(
            terrain.rim([Direction::Left, Direction::Right]),
            terrain.rim([Direction::Up, Direction::Down]),
        );
        Self { terrain, rim, light: None, compositor: Compositor::new(district.ward) }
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

    /// Lights all the water that lightning would show a skiff on. `glare` runs from 0 to 1.
    pub fn set_glare(&mut self, glare: f32) {
        if let Some(light) = &mut self.light {
            light.glare = (glare * f32::from(light::FULL)) as u8;
        }
    }

    /// The ticks for which this cell's lantern will still show nobody.
    pub fn fresh_for(&self, cell: Cell) -> u32 {
        self.light.as_ref().map_or(0, |light| light.fresh_for(cell))
    }

    /// One camera that fills `area` and shows every point of `focus`, or, when they are too far
    /// apart for that, a split screen with one for each. Points after the fourth are ignored.
    pub fn cameras(&self, area: Rect, focus: &[Point]) -> impl Iterator<Item = Camera> + use<> {
        Camera::following(self.terrain.extent(), self.rim, area, focus).into_iter().flatten()
    }

    /// Covers the whole of the camera's area.
    pub fn draw(&mut self, canvas: &mut Canvas, camera: &Camera, accessibility: Accessibility) {
        canvas.clipped(camera.area(), |canvas| {
            self.compositor.draw(canvas, camera, &self.terrain, self.light.as_ref(), accessibility);
        });
    }
}
