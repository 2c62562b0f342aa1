//! Converts the map's layout units to pixels.

use skiffwick_render::{Canvas, Rect, Sprite};

use super::chart::{MAP_SIZE, Point, WARDS};

/// Where the whole map lies. Rounding never depends on its position, so scrolling repaints nothing.
#[derive(Clone, Copy)]
pub struct Projection(pub Rect);

impl Projection {
    /// Neighbours share an edge exactly.
    pub fn panel(self, ward: usize) -> Rect {
        let edge = |ward: usize| self.0.x + self.0.width * ward as i32 / WARDS as i32;
        Rect::from_edges(edge(ward), self.0.y, edge(ward + 1), self.0.bottom())
    }

    /// The same, measured from the top left corner of a ward's panel.
    pub fn within(self, ward: usize) -> Self {
        let panel = self.panel(ward);
        Self(self.0.shifted(-panel.x, -panel.y))
    }

    /// Draws a sprite of the given width and height, centred on a point.
    pub fn draw(self, canvas: &mut Canvas, sprite: Sprite, Point(x, y): Point, size: (f32, f32)) {
        let across = |units: f32| scaled(units, self.0.width, MAP_SIZE.width);
        let down = |units: f32| scaled(units, self.0.height, MAP_SIZE.height);
        let rect = Rect::centred(across(x), down(y), across(size.0), down(size.1));
        canvas.sprite_in(sprite, rect.shifted(self.0.x, self.0.y));
    }
}

fn scaled(units: f32, pixels: i32, whole: i32) -> i32 {
    (units * pixels as f32 / whole as f32).round() as i32
}
