//! Draws the whole editor.

use skiffwick_render::Canvas;
use skiffwick_render::theme::{Accessibility, NIGHT};

use super::layout::Layout;
use super::state::Editor;

impl Editor {
    pub fn draw(&mut self, canvas: &mut Canvas, accessibility: Accessibility) {
        if self.layout.size != canvas.size() {
            self.layout = Layout::new(canvas.size());
        }
        self.refresh_derived();
        canvas.fill(canvas.area(), NIGHT);
        self.draw_map(canvas, accessibility);
        self.draw_panels(canvas);
    }
}
