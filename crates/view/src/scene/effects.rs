//! Which particles each event starts, and which ones entities give off as they move.

use skiffwick_core::district::HunterKind;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::Cell;
use skiffwick_core::snapshot::{EntityView, HunterState, Mood, Pose, Thrust};
use skiffwick_render::Colour;

use super::emitter::Emitter;
use super::particles::Particle;
use super::popups::PopupText;
use super::shade::CANDLE_COLOUR;
use super::space::{Heading, Vector, up, xy};
use super::{celebration, goals, hunters, night, sprites, works};
use skiffwick_render::theme::{CHIME, DANGER, EMBER, FOAM, GOLD, PARCHMENT};

/// Starts the effects of one tick.
pub fn emit(emitter: &mut Emitter, events: &[Event]) {
    for &event in events {
        on_event(emitter, event);
        works::on_event(emitter, event);
        goals::on_event(emitter, event);
        night::on_event(emitter, event);
        for kind in HunterKind::ALL {
            hunters::view_of(kind).on_event(emitter, event);
        }
    }
    for entity in &emitter.now.entities {
        emit_from(emitter, entity);
    }
    celebration::emit(emitter);
}

fn on_event(emitter: &mut Emitter, event: Event) {
    match event {
        Event::LanternLit { cell, streak } => emitter.flare(cell.into(), 2 + streak.min(5)),
        Event::StreakRose { player, streak } => {
            emitter.popup_over_skiff(player, PopupText::Streak(streak), EMBER);
        }
        Event::SpareBoat => emitter.popup_over_skiff(0, PopupText::SpareBoat, PARCHMENT),
        Event::BlockWoke { heart, points } => {
            twinkle(emitter, heart);
            emitter.popup(heart.into(), PopupText::Points(points), GOLD);
        }
        Event::GateOpened => {
            for &gate in emitter.chart.map_or(&[][..], |chart| chart.gates()) {
                emitter.burst(sprites::SPARK, gate.into(), GOLD, 14, 2.0);
            }
        }
        Event::NearMiss { at, points } => {
            near_miss(emitter, at.into());
            emitter.popup(at.into(), PopupText::NearMiss(points), FOAM);
        }
        Event::ShadeRanOut { player } => {
            if let Some(at) = emitter.skiff_at(player) {
                emitter.ripple(at, DANGER, 2.6);
                emitter.burst(sprites::SPARK, at, DANGER, 10, 1.6);
                emitter.popup(at, PopupText::NoShade, DANGER);
            }
        }
        Event::CandleEarned { player } => {
            emitter.popup_over_skiff(player, PopupText::Candle, CANDLE_COLOUR);
        }
        Event::CandleSet { cell } => {
            emitter.burst(sprites::SPARK, cell.into(), CANDLE_COLOUR, 8, 1.2)
        }
        Event::CandleOut { cell } | Event::MothFed { cell } => emitter.smoke(cell.into()),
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
            emitter.popup(cell.into(), PopupText::Points(points), PARCHMENT);
        }
        Event::Capsized { at, .. } => emitter.splash(at.into(), 16),
        Event::LanternGathered { at, points, .. } => {
            emitter.flare(at.into(), 8);
            if points > 0 {
                emitter.popup(at.into(), PopupText::Points(points), GOLD);
            }
        }
        Event::LogStruck { at } | Event::WhirlpoolCaught { at } | Event::Knocked { at } => {
            emitter.splash(at.into(), 10)
        }
        // The rest are only sounds, show in an entity's pose, or belong to a hunter, a work or a goal.
        _ => {}
    }
}

fn emit_from(emitter: &mut Emitter, entity: &EntityView) {
    let (at, facing) = (Vector::from(entity.at), Heading::from(entity.facing));
    match entity.pose {
        Pose::Hunter(hunter) => {
            if hunter.state == HunterState::Diving
                && hunter.kind != HunterKind::Moth
                && emitter.every(3)
            {
                emitter.bubble(at, 40);
            }
            let is_swimming =
                entity.velocity != Point::ZERO && hunter.state != HunterState::Scurrying;
            if hunter.mood == Mood::Roused && is_swimming && emitter.every(4) {
                emitter.foam(at + facing.ahead(-0.8), facing.ahead(-0.2));
            }
            hunters::view_of(hunter.kind).emit(emitter, at, facing, hunter.state);
        }
        Pose::Flame | Pose::Queen(_) if emitter.every(5) => {
            let (colour, reach) =
                if entity.pose == Pose::Flame { (EMBER, 0.2) } else { (PARCHMENT, 0.9) };
            let mote = sprites::SPARK.at(at + emitter.jitter(reach)).tinted(colour);
            emitter.particles.add(Particle::new(mote, 30, (0.3, 0.12)).travelling(up(0.6)));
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

/// A sheet of spray, flung all round.
fn near_miss(emitter: &mut Emitter, at: Vector) {
    const RAYS: u8 = 8;
    emitter.ripple(at, Colour::WHITE, 2.6);
    emitter.burst(sprites::FOAM, at, Colour::WHITE, 10, 1.7);
    for ray in 0..RAYS {
        let way = Heading((f32::from(ray) + 0.5) / f32::from(RAYS));
        let streak = sprites::STREAK.at(at).shifted(way.ahead(0.8)).facing(way);
        emitter.particles.add(Particle::new(streak, 18, (2.6, 2.6)).travelling(way.ahead(1.0)));
    }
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
