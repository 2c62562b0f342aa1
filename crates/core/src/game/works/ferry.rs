//! The night ferry, which hides a skiff that keeps beside it. It goes straight on wherever it can.

use serde::Serialize;

use crate::maze::{Cell, Direction};
use crate::movement::{GridMover, Mark};
use crate::sky::Shelter;
use crate::snapshot::{EntityView, Pose};
use crate::world::World;

/// One ferry. Nothing collides with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ferry(GridMover);

impl Ferry {
    pub fn new(cell: Cell, world: &World) -> Self {
        let mut ferry = Self(GridMover::at_rest(cell, Direction::Right));
        ferry.steer(world);
        ferry
    }

    pub fn update(&mut self, world: &World) {
        if !self.0.is_moving() || self.0.advance(&world.canals, &world.tuning) == Some(Mark::Centre)
        {
            self.steer(world);
        }
    }

    pub fn lee(&self, world: &World) -> Shelter {
        Shelter {
            at: self.0.position(),
            velocity: self.0.velocity(),
            radius: world.tuning.ferry_lee as i32,
        }
    }

    pub fn entity(&self, world: &World) -> EntityView {
        EntityView::of(&self.0, Pose::Ferry { radius: world.tuning.ferry_lee as i32 })
    }

    fn steer(&mut self, world: &World) {
        let (canals, GridMover { cell, heading, .. }) = (&world.canals, self.0);
        let is_open = |&way: &Direction| {
            canals.exits(cell).contains(way) && canals.tile(canals.neighbour(cell, way)).is_deep()
        };
        let right = heading.clockwise();
        match [heading, right, right.opposite(), heading.opposite()].into_iter().find(is_open) {
            Some(way) => self.0.set_off(way, world.tuning.ferry_speed, canals, &world.tuning),
            None => self.0.stop_at_centre(),
        }
    }
}
