//! The fireworks and paper lanterns of a stage that is won.

use skiffwick_core::snapshot::Phase;
use skiffwick_render::Colour;
use skiffwick_render::theme::{CHIME, FOAM, GOLD};

use super::emitter::Emitter;
use super::particles::Particle;
use super::space::{Heading, Vector, up, xy};
use super::sprites;

const ROSE: Colour = Colour::hex(0xff8fb8);

/// The town sends up paper lanterns, and fireworks a few to the second.
pub fn emit(emitter: &mut Emitter) {
    const EVERY: u32 = 21;
    let Phase::Celebrating { since, until } = emitter.now.status.phase else { return };
    let (age, left) =
        (emitter.now.tick.saturating_sub(since), until.saturating_sub(emitter.now.tick));
    // Everything burns out before the stage ends, since ticks stop then and it would freeze.
    if left >= 2 * EVERY {
        let lantern = sprites::SKY_LANTERN.at(somewhere_in_view(emitter) + up(-2.0));
        let rise = up(emitter.rng.between(2.0, 4.0)) + xy(0.6, 0.0);
        emitter.particles.add(Particle::new(lantern, left, (0.7, 1.3)).travelling(rise));
        if age.is_multiple_of(EVERY) {
            firework(emitter, GOLD);
            firework(emitter, [ROSE, CHIME, FOAM][(age / EVERY) as usize % 3]);
        }
    }
}

fn firework(emitter: &mut Emitter, colour: Colour) {
    const RAYS: u8 = 16;
    const LIFE: u32 = 42;
    let at = somewhere_in_view(emitter);
    let bloom = sprites::GLOW.at(at).glowing(colour).faded(0.45);
    emitter.particles.add(Particle::new(bloom, LIFE, (4.0, 4.0)));
    for ray in 0..RAYS {
        let way = Heading(f32::from(ray) / f32::from(RAYS));
        let streak =
            Particle::new(sprites::STREAK.at(at).facing(way).tinted(colour), LIFE, (2.6, 2.6));
        emitter.particles.add(streak.travelling(way.ahead(1.6)));
        let star = Particle::new(sprites::SPARK.at(at), LIFE, (0.6, 0.35));
        emitter.particles.add(star.travelling(way.turned(0.5 / f32::from(RAYS)).ahead(2.5)));
    }
}

fn somewhere_in_view(emitter: &mut Emitter) -> Vector {
    let world = Vector::from(emitter.now.world);
    let middle = emitter.now.skiffs().next().map_or(world * 0.5, |(skiff, _)| skiff.at.into());
    let mut near = |middle: f32, reach: f32, size: f32| {
        let middle = middle.min(size - reach).max(reach);
        emitter.rng.between((middle - reach).max(0.0) + 1.0, (middle + reach).min(size) - 1.0)
    };
    xy(near(middle.x, 14.0, world.x), near(middle.y, 7.5, world.y))
}
