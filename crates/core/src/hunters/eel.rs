//! An eel that has lost sight of a skiff follows its wake, shaded or not, for as long as it can.

use serde::Serialize;

use super::behaviour::{Behaviour, Course};
use super::body::Body;
use super::mood::Mood;
use super::state::HunterState;
use crate::event::Event;
use crate::maze::{Cell, Direction};
use crate::movement::GridMover;
use crate::skiff::Skiff;
use crate::tuning::Tuning;
use crate::world::World;

/// Longer than it takes to swim a cell.
const TICKS_TO_NEXT_SNIFF: u32 = 40;

/// An eel's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Eel {
    is_trailing: bool,
    /// It ignores wakes until then. Otherwise it would swim on through reeds and find the same
    /// wake beyond them.
    baffled_until: u32,
}

impl Behaviour for Eel {
    fn usual_speed(&self, tuning: &Tuning) -> u32 {
        tuning.eel_speed
    }

    fn state(&self) -> HunterState {
        if self.is_trailing { HunterState::Trailing } else { HunterState::Prowling }
    }

    fn steer(&mut self, body: &mut Body, skiffs: &[Skiff], world: &mut World) -> bool {
        let ways = body.mover.onward(&world.canals);
        let scent = wake_at(body.mover.cell, skiffs, world.now)
            .filter(|&way| ways.contains(way) && world.now >= self.baffled_until)
            .filter(|_| body.attention.mood == Mood::Searching && !body.attention.quarry.is_decoy);
        if scent.is_some() {
            body.attention.quarry.cell = body.mover.cell;
            body.attention.keep_searching(world.now, TICKS_TO_NEXT_SNIFF);
        }
        match (std::mem::replace(&mut self.is_trailing, scent.is_some()), scent) {
            (false, Some(_)) => {
                body.swim(world.tuning.paced(world.tuning.eel_trailing), world);
                world.events.push(Event::EelTookWake);
            }
            (true, None) => {
                self.baffled_until = world.now + world.tuning.eel_baffled;
                body.cruise(world);
            }
            _ => {}
        }
        scent.inspect(|&way| body.turn(way, world)).is_some()
    }

    fn course(&self, mover: &GridMover, skiffs: &[Skiff], world: &World) -> Course {
        match wake_at(mover.cell, skiffs, world.now) {
            _ if !self.is_trailing => Course::Usual,
            Some(way) => Course::Fixed(way),
            None => Course::Ends,
        }
    }

    fn interrupt(&mut self) {
        self.is_trailing = false;
    }
}

fn wake_at(cell: Cell, skiffs: &[Skiff], now: u32) -> Option<Direction> {
    skiffs.iter().find_map(|skiff| skiff.wake_at(cell, now))
}
