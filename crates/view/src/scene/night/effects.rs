//! The particles that show a charm or the weather at work.

use skiffwick_core::event::Event;
use skiffwick_core::night::Charm;
use skiffwick_render::theme::{FOAM, GOLD, PARCHMENT};

use super::info::Info;
use super::lights::FIREFLY;
use crate::scene::emitter::Emitter;
use crate::scene::particles::Particle;
use crate::scene::space::{Vector, up, xy};
use crate::scene::sprite::SpriteSpec;
use crate::scene::sprites;

pub fn on_event(emitter: &mut Emitter, event: Event) {
    match event {
        // It comes many times in a row, at lanterns all over the town.
        Event::CharmWorked { charm: Charm::FireflyJar, cell } => {
            emitter.burst(sprites::SPARK, cell.into(), FIREFLY, 6, 0.9);
        }
        Event::CharmWorked { charm, cell } => {
            emitter.ripple(cell.into(), GOLD, 2.6);
            raise(emitter, charm, cell.into());
        }
        Event::PairingWorked { pairing, cell } => {
            emitter.burst(sprites::SPARK, cell.into(), GOLD, 14, 2.4);
            for (charm, side) in pairing.charms().into_iter().zip([-0.9, 0.9]) {
                raise(emitter, charm, Vector::from(cell) + xy(side, -0.3));
            }
        }
        Event::RainedOut { cell } => {
            emitter.ripple(cell.into(), FOAM, 1.6);
            emitter.smoke(cell.into());
        }
        Event::StarFell { cell } => emitter.burst(sprites::SPARK, cell.into(), PARCHMENT, 12, 2.0),
        _ => {}
    }
}

/// The charm's own picture rises from the water, so that the player learns what did it.
fn raise(emitter: &mut Emitter, charm: Charm, at: Vector) {
    let picture = SpriteSpec::new(Info::from(charm).sprite, 1.0, 1);
    for sprite in [sprites::SHADE.at(at + up(0.7)).scaled(1.3), picture.at(at + up(0.7))] {
        emitter
            .particles
            .add(Particle::new(sprite, 60, (1.0, 1.0)).travelling(up(0.8)).essential());
    }
}
