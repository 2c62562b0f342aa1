//! Turns entities, which jump from tick to tick and turn on the spot, into bodies that glide and swing.

use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::snapshot::{EntityView, Pose};

use super::moment::mix;
use super::space::{Heading, Vector, in_cells};

/// Anything that goes further than this in a tick was put there, and must not be seen to travel.
const LONGEST_STEP: i32 = CELL * 3 / 4;
/// The shares of the way round that a head and a tail make up in each tick.
const HEAD_SWING: f32 = 0.36;
const TAIL_SWING: f32 = 0.22;
const STROKES_PER_CELL: f32 = 0.42;
const STROKES_PER_TICK_AT_REST: f32 = 0.009;

/// An entity as it is drawn on this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    pub at: Vector,
    pub heading: Heading,
    /// Follows `heading` a little late, which bends a swimmer round a corner.
    pub trailing: Heading,
    /// How far it is through a stroke of the tail or the oar, from 0 to 1.
    pub stroke: f32,
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bearing {
    heading: Heading,
    trailing: Heading,
    stroke: f32,
}

/// What is remembered of one entity from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    entity: EntityView,
    before: Bearing,
    now: Bearing,
}

impl Motion {
    pub fn settled(entity: &EntityView) -> Self {
        let heading = entity.facing.into();
        let bearing = Bearing { heading, trailing: heading, stroke: 0.0 };
        Self { entity: *entity, before: bearing, now: bearing }
    }

    /// Takes in the entity's next tick, and returns the cells that it travelled, if it did travel.
    pub fn follow(&mut self, entity: &EntityView, world: Point) -> Option<f32> {
        let Some(step) = step(&self.entity, entity, world) else {
            *self = Self::settled(entity);
            return None;
        };
        let travelled = in_cells(step.length());
        // A launch's bow is swung by the player, who must see at once where it points.
        let swing = if matches!(entity.pose, Pose::Launch { .. }) { 1.0 } else { HEAD_SWING };
        let heading = self.now.heading.towards(entity.facing.into(), swing);
        let trailing = self.now.trailing.towards(heading, TAIL_SWING);
        let strokes = (travelled * STROKES_PER_CELL).max(STROKES_PER_TICK_AT_REST);
        self.before = Bearing { stroke: self.now.stroke.fract(), ..self.now };
        self.now = Bearing { heading, trailing, stroke: self.before.stroke + strokes };
        self.entity = *entity;
        Some(travelled)
    }

    pub fn body(&self, at: Vector, between: f32) -> Body {
        Body {
            at,
            heading: self.before.heading.towards(self.now.heading, between),
            trailing: self.before.trailing.towards(self.now.trailing, between),
            stroke: mix(self.before.stroke, self.now.stroke, between).fract(),
            opacity: 1.0,
        }
    }
}

/// Where an entity is between two ticks. It takes the short way, which may be through a culvert.
pub fn place_between(
    before: Option<&EntityView>,
    now: &EntityView,
    between: f32,
    world: Point,
) -> Point {
    const SHARES: i32 = 1024;
    let still_to_go = ((1.0 - between) * SHARES as f32) as i32;
    let step = before.and_then(|before| step(before, now, world));
    step.map_or(now.at, |step| (now.at - step.scaled(still_to_go, SHARES)).wrapped(world))
}

fn step(before: &EntityView, now: &EntityView, world: Point) -> Option<Point> {
    let step = before.at.way_to(now.at, world);
    let is_same_thing = before.pose != Pose::Absent && now.pose != Pose::Absent;
    (is_same_thing && step.is_shorter_than(LONGEST_STEP)).then_some(step)
}
