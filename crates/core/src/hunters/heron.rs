//! The heron marks a cell ahead of a skiff that is seen, then lands and blocks it.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use super::state::HunterState;
use super::timed::Timed;
use crate::event::Event;
use crate::movement::GridMover;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// A heron's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Heron(Timed<Flight>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
enum Flight {
    /// It stays out of sight until its time is up and a skiff is seen.
    #[default]
    Aloft,
    Swooping,
    Standing,
    Leaving,
}

impl Behaviour for Heron {
    fn usual_speed(&self, _: &Tuning) -> u32 {
        0
    }

    fn needs_burrow(&self) -> bool {
        false
    }

    fn notices_light(&self) -> bool {
        false
    }

    fn state(&self) -> HunterState {
        let Timed { step, since, until } = self.0;
        match step {
            Flight::Aloft => HunterState::Home,
            Flight::Swooping => HunterState::Swooping { since, until },
            Flight::Standing => HunterState::Standing { since, until },
            Flight::Leaving => HunterState::Leaving { since, until },
        }
    }

    fn update(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) {
        let (now, tuning) = (world.now, &world.tuning);
        match self.0.step {
            _ if now < self.0.until => {}
            Flight::Aloft => {
                let Some(prey) = skiffs.iter().find(|skiff| skiff.is_seen()) else { return };
                let ahead = prey.mover.projected(tuning.heron_lead, &world.canals);
                body.mover = GridMover::at_rest(ahead.cell, ahead.heading.opposite());
                self.0.begin(Flight::Swooping, now, tuning.heron_warning);
                world.events.push(Event::HeronSwooped);
                world.count_rousing();
            }
            Flight::Swooping => {
                self.0.begin(Flight::Standing, now, tuning.heron_stay);
                world.events.push(Event::HeronLanded { cell: body.mover.cell });
            }
            Flight::Standing => self.0.begin(Flight::Leaving, now, tuning.heron_takeoff),
            Flight::Leaving => self.0.begin(Flight::Aloft, now, tuning.heron_rest),
        }
    }

    /// A bell does not daze a bird: it flies off.
    fn hear_bell(&mut self, world: &World) -> bool {
        if matches!(self.0.step, Flight::Swooping | Flight::Standing) {
            self.0.begin(Flight::Leaving, world.now, world.tuning.heron_takeoff);
        }
        true
    }

    fn interrupt(&mut self) {
        *self = Self::default();
    }
}
