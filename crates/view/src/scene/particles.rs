//! Particles. They are cosmetic, and collide with nothing.
//!
//! Each is a function of its age, so nothing is stepped and any time between ticks can be drawn.

use std::collections::VecDeque;

use super::popups::Popups;
use super::space::Vector;
use super::sprite::SpriteInstance;
use super::time::{ease_out, mix};
use super::world_canvas::WorldCanvas;

/// When there are this many, the oldest is dropped.
const MAX_PARTICLES: usize = 512;

/// What a particle is drawn above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleLayer {
    Water,
    Air,
}

/// A sprite that moves, changes size and fades over a fixed life.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    /// How it looks at birth. It fades from there.
    pub instance: SpriteInstance,
    /// In ticks.
    pub life: u32,
    pub delay: u32,
    /// How far it goes in its life, quickly at first.
    pub travel: Vector,
    /// Its size at birth and at death.
    pub sizes: (f32, f32),
    pub layer: ParticleLayer,
    /// It tells the player something, so reduced motion keeps it.
    pub is_essential: bool,
}

impl Particle {
    pub fn new(instance: SpriteInstance, life: u32, sizes: (f32, f32)) -> Self {
        Self {
            instance,
            life,
            delay: 0,
            travel: Vector::ZERO,
            sizes,
            layer: ParticleLayer::Air,
            is_essential: false,
        }
    }

    pub fn travelling(self, travel: Vector) -> Self {
        Self { travel, ..self }
    }

    pub fn after(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    pub fn on_water(self) -> Self {
        Self { layer: ParticleLayer::Water, ..self }
    }

    pub fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }
}

/// All live particles and popups.
#[derive(Debug)]
pub struct Particles {
    tick: u32,
    /// Each with the tick of its birth.
    particles: VecDeque<(u32, Particle)>,
    pub popups: Popups,
}

impl Particles {
    pub fn new() -> Self {
        Self { tick: 0, particles: VecDeque::with_capacity(MAX_PARTICLES), popups: Popups::new() }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.popups.clear();
    }

    pub fn advance_to(&mut self, tick: u32) {
        self.tick = tick;
        self.particles.retain(|(born, particle)| tick < born + particle.life);
        self.popups.advance_to(tick);
    }

    pub fn add(&mut self, particle: Particle) {
        if self.particles.len() == MAX_PARTICLES {
            self.particles.pop_front();
        }
        self.particles.push_back((self.tick + particle.delay, particle));
    }

    pub fn draw(&self, canvas: &mut WorldCanvas, layer: ParticleLayer) {
        for &(born, particle) in &self.particles {
            let age = canvas.time.since(born) / particle.life as f32;
            let is_wanted = particle.is_essential || !canvas.accessibility.reduced_motion;
            if particle.layer == layer && is_wanted && age >= 0.0 {
                let size = mix(particle.sizes.0, particle.sizes.1, ease_out(age));
                let instance = particle.instance.shifted(particle.travel * ease_out(age));
                canvas.draw(instance.grown(size).faded(1.0 - age * age));
            }
        }
    }
}
