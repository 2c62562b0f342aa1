//! A catfish sleeps across a canal until a lantern beside it is lit. Then the dark is no cover from it.

use serde::Serialize;

use super::behaviour::Behaviour;
use super::body::Body;
use super::mood::Quarry;
use super::state::HunterState;
use crate::event::Event;
use crate::maze::{Cell, Tile};
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// A catfish's state. One that comes out of a burrow is awake already.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Catfish {
    Asleep,
    Waking {
        until: u32,
    },
    #[default]
    Awake,
}

impl Behaviour for Catfish {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.catfish_speed
    }

    fn top_speed(&self, tuning: &Tuning) -> u32 {
        tuning.paced(tuning.catfish_chase)
    }

    fn needs_burrow(&self) -> bool {
        *self == Self::Awake
    }

    fn notices_light(&self) -> bool {
        *self == Self::Awake
    }

    fn has_own_senses(&self) -> bool {
        true
    }

    fn notice(
        &self,
        body: &Body,
        skiffs: &[Skiff],
        _: &[Cell],
        world: &mut World,
    ) -> Option<Quarry> {
        let mut cells =
            skiffs.iter().map(|skiff| skiff.mover.cell).filter(|_| *self == Self::Awake);
        let reach = world.tuning.catfish_whiskers;
        cells
            .find(|&cell| world.steps(cell, body.mover.cell).is_some_and(|steps| steps <= reach))
            .map(Quarry::skiff)
    }

    fn state(&self) -> HunterState {
        match self {
            Self::Awake => HunterState::Prowling,
            _ => HunterState::Asleep { stirring: *self != Self::Asleep },
        }
    }

    fn update(&mut self, body: &mut Body, _: &[Skiff], world: &mut World) {
        let bed = body.mover.cell;
        match *self {
            Self::Asleep if has_light_beside(bed, world) => {
                *self = Self::Waking { until: world.now + world.tuning.catfish_waking };
                world.events.push(Event::CatfishWoke { cell: bed });
            }
            Self::Waking { until } if world.now >= until => {
                *self = Self::Awake;
                world.set_closed(bed, false);
                body.cruise(world);
            }
            _ => {}
        }
    }

    /// It sleeps through a bell.
    fn hear_bell(&mut self, _: &World) -> bool {
        *self != Self::Awake
    }

    fn settle(&mut self, body: &Body, world: &mut World) {
        if world.canals.tile(body.mover.cell) == Tile::CatfishBed {
            *self = Self::Asleep;
            world.set_closed(body.mover.cell, true);
        }
    }
}

fn has_light_beside(bed: Cell, world: &World) -> bool {
    let mut beside =
        world.geography.exits(bed).iter().map(|way| world.geography.neighbour(bed, way));
    beside.any(|cell| world.canals.tile(cell).is_lantern() && world.lights.spent.contains(cell))
}
