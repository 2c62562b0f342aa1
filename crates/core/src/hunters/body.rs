//! How any hunter swims.

use serde::Serialize;

use super::mood::Attention;
use crate::maze::Direction;
use crate::movement::GridMover;
use crate::world::World;

/// The part of a hunter that its [`Behaviour`](super::behaviour::Behaviour) may move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Body {
    pub mover: GridMover,
    pub attention: Attention,
    /// Percent of the skiff's speed.
    pub cruising_speed: u32,
    top_speed: u32,
    /// Set by its district. See [`HunterSpec::cunning`](super::HunterSpec::cunning).
    pub cunning: Option<u8>,
    /// Set by a behaviour that has finished for the night.
    pub is_done: bool,
    /// The speed at which it last meant to swim.
    speed: u32,
    /// Every way out of its cell is closed.
    is_shut_in: bool,
}

impl Body {
    pub fn new(mover: GridMover, cruising_speed: u32, top_speed: u32, cunning: Option<u8>) -> Self {
        Self {
            mover,
            attention: Attention::default(),
            cruising_speed,
            top_speed,
            cunning,
            is_done: false,
            speed: 0,
            is_shut_in: false,
        }
    }

    /// Gets under way at this speed, by another way if it had stopped facing a wall.
    pub fn swim(&mut self, speed: u32, world: &mut World) {
        let (canals, mover) = (&*world.canals, &mut self.mover);
        (self.speed, self.is_shut_in) = (speed, false);
        let is_stopped_at_centre = !mover.is_moving() && mover.offset == 0;
        if is_stopped_at_centre && !canals.exits(mover.cell).contains(mover.heading) {
            let Some(way) = mover.onward(canals).pick(&mut world.rng) else {
                return self.wait_for_a_way();
            };
            mover.heading = way;
        }
        mover.set_effort(speed, canals, &world.tuning);
    }

    /// Swims at the speed of its mood.
    pub fn cruise(&mut self, world: &mut World) {
        self.swim(
            self.attention.mood.speed(self.cruising_speed, &world.tuning).min(self.top_speed),
            world,
        );
    }

    /// Takes the shortest way to its target at once, even if that means turning round.
    pub fn face_target(&mut self, world: &mut World) {
        let (canals, mover) = (&*world.canals, &mut self.mover);
        let Some(target) = self.attention.target().filter(|&target| target != mover.cell) else {
            return;
        };
        let Some(way) = world.routes.towards(target, mover.cell, canals.exits(mover.cell), canals)
        else {
            return;
        };
        match mover.offset {
            0 => mover.turn(way, canals, &world.tuning),
            1.. if way != mover.heading => mover.reverse(canals, &world.tuning),
            _ if way == mover.heading.opposite() => mover.reverse(canals, &world.tuning),
            _ => {}
        }
    }

    pub fn turn(&mut self, way: Direction, world: &World) {
        self.mover.turn(way, &world.canals, &world.tuning);
    }

    /// Stops where it is, even between centres.
    pub fn hold_still(&mut self) {
        self.mover.hold_still();
        self.is_shut_in = false;
    }

    /// Stops at the centre of its cell until [`Self::retry`] finds an exit.
    pub fn wait_for_a_way(&mut self) {
        self.mover.stop_at_centre();
        self.is_shut_in = true;
    }

    #[inline]
    pub fn retry(&mut self, world: &mut World) {
        if self.is_shut_in {
            self.swim(self.speed, world);
        }
    }
}
