//! Particles and score popups. They are cosmetic, and collide with nothing.
//!
//! Each is a function of its age, so nothing is stepped and any time between ticks can be drawn.

use std::collections::VecDeque;
use std::fmt;

use skiffwick_render::Colour;

use super::space::{Vector, up};
use super::sprite::SpriteInstance;
use super::time::{ease_out, mix, ramp};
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

/// What a [`Popup`] says.
#[derive(Clone, Copy, Debug)]
pub enum PopupText {
    Points(u32),
    Streak(u8),
    Plain(&'static str),
}

impl fmt::Display for PopupText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(formatter, "+{points}"),
            Self::Streak(streak) => write!(formatter, "streak ×{streak}"),
            Self::Plain(text) => formatter.write_str(text),
        }
    }
}

/// Text that rises from where something happened.
#[derive(Clone, Copy, Debug)]
pub struct Popup {
    pub at: Vector,
    pub text: PopupText,
    pub colour: Colour,
}

impl Popup {
    const LIFE: u32 = 64;
}

/// All live particles and popups.
#[derive(Debug)]
pub struct Particles {
    tick: u32,
    /// Each with the tick of its birth.
    particles: VecDeque<(u32, Particle)>,
    popups: VecDeque<(u32, Popup)>,
}

impl Particles {
    pub fn new() -> Self {
        let (particles, popups) =
            (VecDeque::with_capacity(MAX_PARTICLES), VecDeque::with_capacity(MAX_PARTICLES / 16));
        Self { tick: 0, particles, popups }
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.popups.clear();
    }

    pub fn advance_to(&mut self, tick: u32) {
        self.tick = tick;
        self.particles.retain(|(born, particle)| tick < born + particle.life);
        self.popups.retain(|(born, _)| tick < born + Popup::LIFE);
    }

    pub fn add(&mut self, particle: Particle) {
        push_bounded(&mut self.particles, (self.tick + particle.delay, particle));
    }

    pub fn popup(&mut self, at: Vector, text: PopupText, colour: Colour) {
        push_bounded(&mut self.popups, (self.tick, Popup { at, text, colour }));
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

    pub fn draw_popups(&self, canvas: &mut WorldCanvas) {
        for &(born, Popup { at, text, colour }) in &self.popups {
            let age = canvas.time.since(born) / Popup::LIFE as f32;
            let at = canvas.kept_in_view(at + up(0.4 + 0.6 * canvas.motion(ease_out(age))), 0.9);
            canvas.label(at, 0.56, colour.opacity(1.0 - ramp(age, 0.7, 1.0)), text);
        }
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == queue.capacity() {
        queue.pop_front();
    }
    queue.push_back(item);
}
