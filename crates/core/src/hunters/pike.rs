//! A pike that is awake sees down straights, coils, and charges to the wall.

use serde::Serialize;

use super::behaviour::{Behaviour, Course};
use super::body::Body;
use super::mood::Mood;
use super::state::HunterState;
use crate::event::Event;
use crate::maze::Tile;
use crate::movement::GridMover;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// A pike's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Pike {
    #[default]
    Prowling,
    Coiling {
        since: u32,
        until: u32,
    },
    Charging {
        until: u32,
    },
    Winded {
        until: u32,
    },
}

impl Behaviour for Pike {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.pike_speed
    }

    fn state(&self) -> HunterState {
        match *self {
            Self::Prowling => HunterState::Prowling,
            Self::Coiling { since, until } => HunterState::Coiling { since, until },
            Self::Charging { .. } => HunterState::Charging,
            Self::Winded { .. } => HunterState::Winded,
        }
    }

    fn update(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) {
        let now = world.now;
        match *self {
            Self::Coiling { until, .. } if now >= until => {
                *self = Self::Charging { until: now + world.tuning.pike_stamina };
                body.swim(world.tuning.pike_charge, world);
                world.events.push(Event::PikeCharged);
            }
            Self::Charging { until } if now >= until => self.rest(body, world),
            Self::Winded { until } if now >= until => {
                *self = Self::Prowling;
                body.cruise(world);
            }
            _ => {}
        }
        if *self == Self::Prowling && sees_a_skiff(body, skiffs, world) {
            *self = Self::Coiling { since: now, until: now + world.tuning.pike_coil };
            body.hold_still();
            world.events.push(Event::PikeCoiled);
        }
    }

    fn steer(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) -> bool {
        match self.course(&body.mover, skiffs, world) {
            Course::Usual => return false,
            Course::Fixed(_) => {}
            Course::Ends => {
                body.mover.stop_at_centre();
                self.rest(body, world);
            }
        }
        true
    }

    fn course(&self, mover: &GridMover, _: &[Skiff], world: &World) -> Course {
        match self {
            Self::Prowling | Self::Winded { .. } => Course::Usual,
            _ if world.canals.exits(mover.cell).contains(mover.heading) => {
                Course::Fixed(mover.heading)
            }
            _ => Course::Ends,
        }
    }

    fn interrupt(&mut self) {
        *self = Self::Prowling;
    }
}

impl Pike {
    fn rest(&mut self, body: &mut Body, world: &World) {
        body.hold_still();
        *self = Self::Winded { until: world.now + world.tuning.pike_rest };
    }
}

fn sees_a_skiff(body: &Body, skiffs: &[Skiff], world: &World) -> bool {
    let GridMover { cell: from, heading: way, .. } = body.mover;
    let is_looking = matches!(body.attention.mood, Mood::Roused | Mood::Searching)
        && !body.attention.quarry.is_decoy;
    is_looking
        && skiffs.iter().filter(|skiff| !skiff.shade.is_down).any(|skiff| {
            let (target, tuning) = (skiff.mover.cell, &world.tuning);
            let is_in_line =
                if way.is_horizontal() { target.y == from.y } else { target.x == from.x };
            let range = if skiff.is_seen() { tuning.pike_sight_lit } else { tuning.pike_sight };
            is_in_line && {
                let lane = world.canals.straight(from, way).take(range as usize);
                lane.take_while(|&cell| world.canals.tile(cell) != Tile::Reeds)
                    .any(|cell| cell == target)
            }
        })
}
