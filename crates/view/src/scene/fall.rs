//! Rain, snow and whatever else crosses the view. Each piece is a function of the time, so nothing is kept.

use skiffwick_render::theme::FOAM;

use super::cosmetic_rng::CosmeticRng;
use super::space::{Heading, xy};
use super::sprite::{SpriteInstance, SpriteSpec};
use super::time::{arch, sine};
use super::world_canvas::WorldCanvas;

/// One kind of thing that falls, or is blown.
pub struct Fall {
    pub sprite: SpriteSpec,
    pub count: u32,
    /// How long each piece shows, and how many cells it travels in that time.
    pub ticks: u32,
    pub distance: f32,
    pub way: Heading,
    /// In cells, to either side of its way.
    pub sway: f32,
    pub look: fn(SpriteInstance) -> SpriteInstance,
}

pub const RAIN: Fall = Fall {
    sprite: SpriteSpec::new("set-piece/rain", 1.0, 16),
    count: 70,
    ticks: 26,
    distance: 4.0,
    way: Heading(0.3125),
    sway: 0.0,
    look: |drop| drop.tinted(FOAM).faded(0.4),
};

impl Fall {
    /// It only decorates, so reduced motion and high contrast leave it out.
    pub fn draw(&self, canvas: &mut WorldCanvas) {
        if canvas.accessibility.reduced_motion || canvas.accessibility.high_contrast {
            return;
        }
        let (from, to) = canvas.view();
        for piece in 0..self.count {
            let tick = canvas.time.tick.wrapping_add(piece * 7 + piece * self.ticks / self.count);
            let age = ((tick % self.ticks) as f32 + canvas.time.between) / self.ticks as f32;
            let mut rng = CosmeticRng::new((tick / self.ticks) << 8 | piece);
            let middle = xy(rng.between(from.x, to.x), rng.between(from.y, to.y));
            let sway = self.way.turned(0.25).ahead(self.sway * sine(age + rng.between(0.0, 1.0)));
            let at = middle + self.way.ahead(self.distance * (age - 0.5)) + sway;
            canvas.draw((self.look)(self.sprite.at(at).facing(self.way)).faded(arch(age)));
        }
    }
}
