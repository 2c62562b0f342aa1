//! Sparks, bubbles, ripples and scores: things that are set going once and touch nothing.
//!
//! Each is a function of its age, so nothing is stepped and any moment between ticks can be drawn.

use std::collections::VecDeque;
use std::fmt;

use skiffwick_render::Colour;

use super::easel::Easel;
use super::moment::{ease_out, mix, ramp};
use super::space::{Vector, up};
use super::stamp::Stamp;

/// When there are this many, the oldest makes way.
const MOST: usize = 512;

/// What a particle is drawn above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Water,
    Air,
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    /// How it looks at birth. It fades from there.
    pub stamp: Stamp,
    /// In ticks.
    pub life: u32,
    pub delay: u32,
    /// How far it goes in its life, quickly at first.
    pub travel: Vector,
    /// Its size at birth and at death.
    pub sizes: (f32, f32),
    pub layer: Layer,
    /// It tells the player something, so reduced motion keeps it.
    pub informs: bool,
}

impl Particle {
    pub fn new(stamp: Stamp, life: u32, sizes: (f32, f32)) -> Self {
        Self {
            stamp,
            life,
            delay: 0,
            travel: Vector::ZERO,
            sizes,
            layer: Layer::Air,
            informs: false,
        }
    }

    pub fn travelling(self, travel: Vector) -> Self {
        Self { travel, ..self }
    }

    pub fn after(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    pub fn on_water(self) -> Self {
        Self { layer: Layer::Water, ..self }
    }

    pub fn informing(self) -> Self {
        Self { informs: true, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Words {
    Points(u32),
    Streak(u8),
    Plain(&'static str),
}

impl fmt::Display for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(formatter, "+{points}"),
            Self::Streak(streak) => write!(formatter, "streak ×{streak}"),
            Self::Plain(text) => formatter.write_str(text),
        }
    }
}

/// Words that rise from where something happened.
#[derive(Clone, Copy, Debug)]
pub struct Popup {
    pub at: Vector,
    pub words: Words,
    pub colour: Colour,
}

impl Popup {
    const LIFE: u32 = 64;
}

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
            (VecDeque::with_capacity(MOST), VecDeque::with_capacity(MOST / 16));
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

    pub fn say(&mut self, at: Vector, words: Words, colour: Colour) {
        push_bounded(&mut self.popups, (self.tick, Popup { at, words, colour }));
    }

    pub fn draw(&self, easel: &mut Easel, layer: Layer) {
        for &(born, particle) in &self.particles {
            let age = easel.now.since(born) / particle.life as f32;
            let is_wanted = particle.informs || !easel.look.reduced_motion;
            if particle.layer == layer && is_wanted && age >= 0.0 {
                let size = mix(particle.sizes.0, particle.sizes.1, ease_out(age));
                let stamp = particle.stamp.shifted(particle.travel * ease_out(age));
                easel.put(stamp.grown(size).faded(1.0 - age * age));
            }
        }
    }

    pub fn draw_popups(&self, easel: &mut Easel) {
        for &(born, Popup { at, words, colour }) in &self.popups {
            let age = easel.now.since(born) / Popup::LIFE as f32;
            let at = easel.kept_in_view(at + up(0.4 + 0.6 * easel.sway(ease_out(age))), 0.9);
            easel.shout(at, 0.56, colour.opacity(1.0 - ramp(age, 0.7, 1.0)), words);
        }
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == queue.capacity() {
        queue.pop_front();
    }
    queue.push_back(item);
}
