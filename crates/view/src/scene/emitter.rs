//! The particle effects that events and entities are built from.

use skiffwick_core::chart::Chart;
use skiffwick_core::snapshot::Snapshot;
use skiffwick_render::Colour;
use skiffwick_render::theme::{FOAM, GOLD, LAMPLIGHT};

use super::cosmetic_rng::CosmeticRng;
use super::particles::{Particle, Particles};
use super::popups::PopupText;
use super::space::{Heading, Vector, up, xy};
use super::sprite::SpriteSpec;
use super::sprites;

/// Starts the particles of one tick.
pub struct Emitter<'a> {
    pub particles: &'a mut Particles,
    pub now: &'a Snapshot,
    /// `None` in a crossing.
    pub chart: Option<&'a Chart>,
    pub rng: CosmeticRng,
}

impl<'a> Emitter<'a> {
    pub fn new(particles: &'a mut Particles, now: &'a Snapshot, chart: Option<&'a Chart>) -> Self {
        Self { particles, now, chart, rng: CosmeticRng::new(now.tick) }
    }

    /// True on one tick in every `ticks`.
    pub fn every(&self, ticks: u32) -> bool {
        self.now.tick.is_multiple_of(ticks)
    }

    pub fn skiff_at(&self, player: u8) -> Option<Vector> {
        let skiff = self.now.skiffs().find(|(_, pose)| pose.player == player);
        skiff.map(|(entity, _)| entity.at.into())
    }

    pub fn popup(&mut self, near: Vector, text: PopupText, colour: Colour) {
        self.particles.popups.add(near, text, colour, self.now.tick, self.chart);
    }

    pub fn popup_over_skiff(&mut self, player: u8, text: PopupText, colour: Colour) {
        if let Some(at) = self.skiff_at(player) {
            self.popup(at, text, colour);
        }
    }

    /// A flame has gone out.
    pub fn smoke(&mut self, at: Vector) {
        for puff in 0..3 {
            let smoke = Particle::new(sprites::PUFF.at(at).faded(0.6), 36, (0.3, 0.7));
            let drift = up(0.9) + self.jitter(0.2);
            self.particles.add(smoke.travelling(drift).after(5 * puff));
        }
    }

    /// A lantern catches light.
    pub fn flare(&mut self, at: Vector, sparks: u8) {
        let glow = sprites::GLOW.at(at).glowing(LAMPLIGHT).faded(0.7);
        self.particles.add(Particle::new(glow, 22, (1.3, 1.3)).after(6).on_water());
        let star = sprites::SPARK.at(at).glowing(GOLD);
        self.particles.add(Particle::new(star, 16, (1.1, 0.4)).after(12).on_water());
        for _ in 0..sparks {
            let ember = Particle::new(sprites::SPARK.at(at).tinted(GOLD), 24, (0.24, 0.12));
            let flight = up(0.4) + self.jitter(0.4);
            self.particles.add(ember.travelling(flight).after(13));
        }
    }

    pub fn splash(&mut self, at: Vector, drops: u8) {
        let reach = 0.5 + f32::from(drops) / 20.0;
        self.ripple(at, FOAM, 2.0 * reach);
        self.burst(sprites::FOAM, at, FOAM, drops, reach);
    }

    pub fn ripple(&mut self, at: Vector, colour: Colour, width: f32) {
        let ring = sprites::RING.at(at).tinted(colour).faded(0.7);
        self.particles.add(Particle::new(ring, 26, (0.6, width)).on_water());
    }

    /// Throws `count` of a sprite outwards, evenly all round.
    pub fn burst(&mut self, spec: SpriteSpec, at: Vector, colour: Colour, count: u8, reach: f32) {
        let size = 0.34 / spec.span;
        let life = 22 + (reach * 10.0) as u32;
        for piece in 0..count {
            let way = Heading((f32::from(piece) + self.rng.between(0.0, 0.5)) / f32::from(count));
            let flight = way.ahead(reach * self.rng.between(0.45, 0.7)) + up(-0.1 * reach);
            let instance = spec.at(at).shifted(way.ahead(reach * 0.3)).tinted(colour);
            let piece = Particle::new(instance, life, (size * 1.3, size * 0.7));
            self.particles.add(piece.travelling(flight));
        }
    }

    pub fn bubble(&mut self, at: Vector, life: u32) {
        let bubble = sprites::BUBBLE.at(at + self.jitter(0.13)).tinted(FOAM);
        let size = self.rng.between(0.13, 0.24);
        self.particles.add(Particle::new(bubble, life, (size, size)).on_water().essential());
    }

    pub fn foam(&mut self, at: Vector, push: Vector) {
        let foam = Particle::new(sprites::FOAM.at(at).tinted(FOAM).faded(0.8), 30, (1.3, 0.6));
        let flight = push + self.jitter(0.25);
        self.particles.add(foam.travelling(flight).on_water().essential());
    }

    /// A random offset of up to `reach` on each axis.
    pub fn jitter(&mut self, reach: f32) -> Vector {
        xy(self.rng.between(-reach, reach), self.rng.between(-reach, reach))
    }
}
