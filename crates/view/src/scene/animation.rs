//! Interpolates an entity between ticks, and smooths its turns.

use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::snapshot::{EntityView, Pose};

use super::space::{Heading, Vector, in_cells};
use super::time::mix;

/// Anything that goes further than this in a tick has teleported, and is not interpolated.
const LONGEST_STEP: i32 = CELL * 3 / 4;
/// The fraction of the remaining turn that a head and a tail make in each tick.
const HEAD_TURN_RATE: f32 = 0.36;
const TAIL_TURN_RATE: f32 = 0.22;
const STROKES_PER_CELL: f32 = 0.42;
const STROKES_PER_TICK_AT_REST: f32 = 0.009;
/// A cover goes on faster than it comes off, so tapping the shade cannot make the boat flash.
const COVERING_PER_TICK: f32 = 0.2;
const UNCOVERING_PER_TICK: f32 = 0.08;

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
    pub is_drowsy: bool,
    pub is_roused: bool,
    /// How far a skiff is covered by its shade, from 0 to 1.
    pub cover: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Orientation {
    heading: Heading,
    trailing: Heading,
    stroke: f32,
}

/// What is remembered of one entity from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct EntityAnimation {
    entity: EntityView,
    before: Orientation,
    now: Orientation,
    cover: f32,
}

impl EntityAnimation {
    pub fn settled(entity: &EntityView) -> Self {
        let heading = entity.facing.into();
        let orientation = Orientation { heading, trailing: heading, stroke: 0.0 };
        let cover = f32::from(is_shaded(entity));
        Self { entity: *entity, before: orientation, now: orientation, cover }
    }

    /// Advances to the entity's next tick, and returns the cells that it travelled, unless it teleported.
    pub fn follow(&mut self, entity: &EntityView, world: Point) -> Option<f32> {
        let Some(step) = step(&self.entity, entity, world) else {
            *self = Self::settled(entity);
            return None;
        };
        let travelled = in_cells(step.length());
        // The player steers a launch directly, so its heading must not lag.
        let turn_rate =
            if matches!(entity.pose, Pose::Launch { .. }) { 1.0 } else { HEAD_TURN_RATE };
        let heading = self.now.heading.towards(entity.facing.into(), turn_rate);
        let trailing = self.now.trailing.towards(heading, TAIL_TURN_RATE);
        let strokes = (travelled * STROKES_PER_CELL).max(STROKES_PER_TICK_AT_REST);
        self.before = Orientation { stroke: self.now.stroke.fract(), ..self.now };
        self.now = Orientation { heading, trailing, stroke: self.before.stroke + strokes };
        let covering = if is_shaded(entity) { COVERING_PER_TICK } else { -UNCOVERING_PER_TICK };
        self.cover = (self.cover + covering).clamp(0.0, 1.0);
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
            is_drowsy: false,
            is_roused: false,
            cover: self.cover,
        }
    }
}

fn is_shaded(entity: &EntityView) -> bool {
    matches!(entity.pose, Pose::Skiff(skiff) if skiff.shaded)
}

/// Where an entity is between two ticks. It takes the short way, which may be through a culvert.
pub fn position_between(
    before: Option<&EntityView>,
    now: &EntityView,
    between: f32,
    world: Point,
) -> Point {
    const STEPS: i32 = 1024;
    let still_to_go = ((1.0 - between) * STEPS as f32) as i32;
    let step = before.and_then(|before| step(before, now, world));
    step.map_or(now.at, |step| (now.at - step.scaled(still_to_go, STEPS)).wrapped(world))
}

fn step(before: &EntityView, now: &EntityView, world: Point) -> Option<Point> {
    let step = before.at.way_to(now.at, world);
    let is_same_thing = before.pose != Pose::Absent && now.pose != Pose::Absent;
    (is_same_thing && step.is_shorter_than(LONGEST_STEP)).then_some(step)
}
