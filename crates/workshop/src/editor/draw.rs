//! Draws what lies behind the editor's widgets.

use skiffwick_render::Canvas;
use skiffwick_render::theme::{Accessibility, NIGHT};
use skiffwick_ui::{Layout, Metrics};

use super::state::Editor;
use super::view::MAP;

impl Editor {
    pub fn laid_out(&mut self, layout: &Layout) {
        self.map_area = layout.area_of(MAP);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, accessibility: Accessibility, metrics: &Metrics) {
        self.refresh_derived();
        canvas.fill(canvas.area(), NIGHT);
        if !self.map_area.is_empty() {
            self.draw_map(canvas, accessibility, metrics);
        }
    }
}
