//! A skiff's wake. An eel follows it, so it is drawn with the same length and gaps as in the rules.

use std::collections::VecDeque;

use super::space::{Heading, Vector};
use super::sprites;
use super::time::{ease_out, mix, ramp};
use super::world_canvas::WorldCanvas;
use skiffwick_render::theme::FOAM;

/// Cells between ripples.
const SPACING: f32 = 0.5;
/// Turns by which a crest slants out from the course.
const SWEEP: f32 = 1.0 / 32.0;
/// Enough that a wake is still there after the longest rewind.
const MAX_RIPPLES: usize = 768;

#[derive(Clone, Copy, Debug)]
struct Ripple {
    at: Vector,
    heading: Heading,
    born: u32,
    /// When it fades, or when a newer one takes its place.
    ends: u32,
}

/// The ripples behind one player's boat.
#[derive(Debug)]
pub struct Wake {
    /// Oldest first.
    ripples: VecDeque<Ripple>,
    since_last: f32,
    /// In ticks.
    life: u32,
}

impl Wake {
    pub fn new(life: u32) -> Self {
        Self { ripples: VecDeque::with_capacity(MAX_RIPPLES), since_last: 0.0, life }
    }

    pub fn extend(&mut self, at: Vector, heading: Heading, travelled: f32, tick: u32) {
        self.since_last += travelled;
        if self.since_last >= SPACING {
            self.since_last %= SPACING;
            if self.ripples.len() == MAX_RIPPLES {
                self.ripples.pop_front();
            }
            let fresh = self
                .ripples
                .iter_mut()
                .rev()
                .take_while(|ripple| tick.saturating_sub(ripple.born) < self.life);
            for crossed in fresh.filter(|ripple| (ripple.at - at).length() < SPACING * 0.6) {
                crossed.ends = crossed.ends.min(tick);
            }
            self.ripples.push_back(Ripple {
                at,
                heading,
                born: tick,
                ends: tick.saturating_add(self.life),
            });
        }
    }

    pub fn clear(&mut self) {
        self.ripples.clear();
    }

    pub fn rewind_to(&mut self, tick: u32) {
        self.ripples.truncate(self.ripples.partition_point(|ripple| ripple.born <= tick));
        for ripple in self.ripples.iter_mut().filter(|ripple| ripple.ends > tick) {
            ripple.ends = ripple.born.saturating_add(self.life);
        }
    }

    pub fn draw(&self, canvas: &mut WorldCanvas) {
        let strongest = if canvas.accessibility.high_contrast { 1.0 } else { 0.85 };
        for ripple in self.ripples.iter().rev() {
            let age = canvas.time.tick.saturating_sub(ripple.born);
            if age >= self.life {
                break;
            }
            if canvas.time.tick >= ripple.ends {
                continue;
            }
            // An old ripple changes only now and then, which leaves most of the wake unrepainted.
            let every = if age < 30 { 5 } else { 30 };
            let spent = (age - age % every) as f32 / self.life as f32;
            let spread = mix(0.1, 0.3, ease_out(ramp(spent, 0.0, 0.4)));
            let opacity = strongest * mix(1.0, 0.45, ease_out(spent));
            let sideways = ripple.heading.sideways(spread);
            for (side, turn) in [(1.0, -SWEEP), (-1.0, 0.5 + SWEEP)] {
                let crest = sprites::CREST.at(ripple.at).shifted(sideways * side);
                canvas.draw(crest.facing(ripple.heading.turned(turn)).tinted(FOAM).faded(opacity));
            }
        }
    }
}
