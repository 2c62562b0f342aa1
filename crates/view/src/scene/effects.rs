//! Which particles each event starts, and which ones entities give off as they move.

use skiffwick_core::district::HunterKind;
use skiffwick_core::event::Event;
use skiffwick_core::maze::Cell;
use skiffwick_core::snapshot::{EntityView, HunterState, Phase, Pose, Thrust};
use skiffwick_render::Colour;

use super::emitter::Emitter;
use super::particles::Particle;
use super::popups::PopupText;
use super::space::{Heading, Vector, up, xy};
use super::{hunters, sprites};
use skiffwick_render::theme::{CHIME, EMBER, FOAM, GOLD, PARCHMENT};

const ROSE: Colour = Colour::hex(0xff8fb8);

/// Starts the effects of one tick.
pub fn emit(emitter: &mut Emitter, events: &[Event]) {
    for &event in events {
        on_event(emitter, event);
        for kind in HunterKind::ALL {
            hunters::view_of(kind).on_event(emitter, event);
        }
    }
    for entity in &emitter.now.entities {
        emit_from(emitter, entity);
    }
    celebrate(emitter);
}

fn on_event(emitter: &mut Emitter, event: Event) {
    match event {
        Event::LanternLit { cell, streak } => emitter.flare(cell.into(), 2 + streak.min(5)),
        Event::StreakRose { player, streak } => {
            popup_over_skiff(emitter, player, PopupText::Streak(streak), EMBER);
        }
        Event::SpareBoat => popup_over_skiff(emitter, 0, PopupText::Plain("spare boat"), PARCHMENT),
        Event::BlockWoke { heart, points } => {
            twinkle(emitter, heart);
            emitter.popup(heart.into(), PopupText::Points(points), GOLD);
        }
        Event::GateOpened => {
            for &gate in emitter.chart.map_or(&[][..], |chart| chart.gates()) {
                emitter.burst(sprites::SPARK, gate.into(), GOLD, 14, 2.0);
            }
        }
        Event::BellTaken { cell } => emitter.burst(sprites::SPARK, cell.into(), CHIME, 7, 0.9),
        Event::BellRung { cell } => {
            let bell = Particle::new(sprites::BELL.at(cell), 30, (1.0, 1.5));
            emitter.particles.add(bell.travelling(up(0.9)));
            emitter.ripple(cell.into(), CHIME, 2.6);
        }
        Event::Bumped { cell } => emitter.ripple(cell.into(), FOAM, 1.3),
        Event::HunterEmerged { cell, .. } | Event::FlotsamSurfaced { cell } => {
            emitter.splash(cell.into(), 6)
        }
        Event::FlotsamSank { cell } => emitter.burst(sprites::BUBBLE, cell.into(), FOAM, 5, 0.4),
        Event::HunterDazed { at } => emitter.burst(sprites::SPARK, at.into(), CHIME, 5, 0.8),
        Event::HunterShooed { at, points, .. } => {
            emitter.splash(at.into(), 12);
            emitter.popup(at.into(), PopupText::Points(points), CHIME);
        }
        Event::FlotsamCaught { kind, cell, points } => {
            let prize = Particle::new(sprites::flotsam(kind).at(cell), 26, (1.0, 1.3));
            emitter.particles.add(prize.travelling(up(0.7)));
            emitter.burst(sprites::SPARK, cell.into(), PARCHMENT, 8, 1.1);
            emitter.popup(
                cell.into(),
                PopupText::Points(points),
                PARCHMENT,
            );
        }
        Event::Capsized { at, .. } => emitter.splash(at.into(), 16),
        Event::LanternGathered { at, points, .. } => {
            emitter.flare(at.into(), 8);
            emitter.popup(at.into(), PopupText::Points(points), GOLD);
        }
        Event::LogStruck { at } | Event::WhirlpoolCaught { at } => emitter.splash(at.into(), 10),
        // The rest are only sounds, show in an entity's pose, or belong to one kind of hunter.
        _ => {}
    }
}

fn emit_from(emitter: &mut Emitter, entity: &EntityView) {
    let (at, facing) = (Vector::from(entity.at), Heading::from(entity.facing));
    match entity.pose {
        Pose::Hunter(hunter) => {
            if hunter.state == HunterState::Diving && emitter.every(3) {
                emitter.bubble(at, 40);
            }
            hunters::view_of(hunter.kind).emit(emitter, at, facing, hunter.state);
        }
        Pose::Launch { thrust, .. } => {
            let has_thrust = thrust != Thrust::Idle;
            let (puffs_steam, churns) =
                (emitter.every(if has_thrust { 5 } else { 16 }), emitter.every(2));
            if puffs_steam {
                let puff = sprites::PUFF.at(at + facing.ahead(0.22)).tinted(PARCHMENT).faded(0.5);
                let drift = xy(0.35, -0.7) + emitter.jitter(0.15);
                emitter.particles.add(Particle::new(puff, 44, (0.25, 0.8)).travelling(drift));
            }
            if has_thrust && churns {
                let astern = if thrust == Thrust::Ahead { -1.0 } else { 1.0 };
                emitter.foam(at + facing.ahead(0.65 * astern), facing.ahead(0.8 * astern));
            }
        }
        _ => {}
    }
}

/// The town sends up paper lanterns, and fireworks a few to the second.
fn celebrate(emitter: &mut Emitter) {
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

/// Stars come out over the roofs of a block that has woken.
fn twinkle(emitter: &mut Emitter, heart: Cell) {
    let Some(chart) = emitter.chart else { return };
    for star in 0..24 {
        let at = Vector::from(heart) + emitter.jitter(2.5);
        let is_over_block = chart.extent().contains(at.cell())
            && chart.blocks().at(at.cell()) == chart.blocks().at(heart);
        if is_over_block {
            let spark = Particle::new(sprites::SPARK.at(at).tinted(PARCHMENT), 30, (0.6, 0.2));
            emitter.particles.add(spark.travelling(up(0.3)).after(star));
        }
    }
}

fn popup_over_skiff(emitter: &mut Emitter, player: u8, text: PopupText, colour: Colour) {
    if let Some((entity, _)) = emitter.now.skiffs().find(|(_, pose)| pose.player == player) {
        emitter.popup(entity.at.into(), text, colour);
    }
}
