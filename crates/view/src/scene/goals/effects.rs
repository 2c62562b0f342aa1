//! The particles and popups of the goals' events.

use skiffwick_core::event::Event;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::Pose;
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD, PARCHMENT};

use super::{ducklings, frost, keys};
use crate::scene::emitter::Emitter;
use crate::scene::particles::Particle;
use crate::scene::popups::PopupText;
use crate::scene::space::{Vector, up};
use crate::scene::sprite::SpriteSpec;
use crate::scene::sprites;

pub fn on_event(emitter: &mut Emitter, event: Event) {
    match event {
        Event::DucklingJoined { at } => emitter.burst(sprites::SPARK, at.into(), GOLD, 6, 0.9),
        Event::DucklingLost { at } => {
            emitter.splash(at.into(), 6);
            emitter.popup(at.into(), PopupText::LeftBehind, DANGER);
        }
        Event::DucklingHome { at, points } => {
            reward(emitter, ducklings::WAITING, at.into(), points)
        }
        Event::KeyTaken { cell, points } => reward(emitter, keys::KEY, cell.into(), points),
        Event::MarkDone { cell, points } => {
            emitter.ripple(cell.into(), GOLD, 2.6);
            reward(emitter, sprites::DONE, cell.into(), points);
        }
        Event::PhaseBegan { phase } => {
            emitter.popup_over_skiff(0, PopupText::Phase(phase), PARCHMENT);
            let marks = Tile::MARKS.get(usize::from(phase)).zip(emitter.chart);
            for mark in marks.into_iter().flat_map(|(&tile, chart)| chart.find(tile)) {
                emitter.burst(sprites::SPARK, mark.into(), GOLD, 12, 2.0);
            }
        }
        Event::VigilKept => emitter.popup_over_skiff(0, PopupText::ClockRuns, GOLD),
        Event::VigilBroken => emitter.popup_over_skiff(0, PopupText::TooDark, DANGER),
        Event::FlameTaken { cell } => {
            emitter.burst(sprites::SPARK, cell.into(), EMBER, 10, 1.4);
            emitter.popup(cell.into(), PopupText::Flame, EMBER);
        }
        Event::SleeperStirred => emitter.popup_over_skiff(0, PopupText::Hush, DANGER),
        Event::Frozen { cell } => {
            let flake = Particle::new(frost::FROST.at(cell).tinted(FOAM), 50, (1.0, 1.0));
            emitter.particles.add(flake.on_water().essential());
        }
        Event::BargeSetOff | Event::WheelTurned | Event::SleeperWoke => {
            let is_the_cause =
                |pose| matches!(pose, Pose::Barge(_) | Pose::Wheel { .. } | Pose::Sleeper { .. });
            for entity in emitter.now.entities.iter().filter(|it| is_the_cause(it.pose)) {
                emitter.ripple(entity.at.into(), FOAM, 2.6);
            }
        }
        _ => {}
    }
}

fn reward(emitter: &mut Emitter, prize: SpriteSpec, at: Vector, points: u32) {
    emitter.particles.add(Particle::new(prize.at(at), 30, (1.0, 1.5)).travelling(up(0.8)));
    emitter.burst(sprites::SPARK, at, GOLD, 12, 1.6);
    emitter.popup(at, PopupText::Points(points), GOLD);
}
