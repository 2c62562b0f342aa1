//! What floats on the lagoon, and what its hazards do to a launch.

use super::lagoon::LAGOON;
use super::launch::Launch;
use crate::event::Event;
use crate::geometry::{Angle, CELL, Point};
use crate::rng::Rng;
use crate::snapshot::{EntityView, Pose};

/// Nothing new appears this near a launch or a hazard, if there is room elsewhere.
const CLEARANCE: i32 = 4 * CELL;
const PLACING_TRIES: u32 = 32;
const WHIRLPOOL_EYE: i32 = CELL / 2;
/// Units a tick at which a whirlpool spits a launch out.
const FLING_SPEED: i32 = 1900;
/// Units a tick below which touching a log is a nudge and not a knock.
const KNOCK_SPEED: i64 = 350;

/// Puts something anywhere on the water, drifting at a speed up to `top_speed`.
pub fn set_adrift(pose: Pose, top_speed: i32, rng: &mut Rng) -> EntityView {
    let at = Point::new(
        rng.between(2 * CELL, LAGOON.x - 2 * CELL),
        rng.between(2 * CELL, LAGOON.y - 2 * CELL),
    );
    let mut any_angle = || Angle::new(rng.between(0, Angle::FULL_TURN));
    let (facing, course) = (any_angle(), any_angle());
    EntityView { at, velocity: course.vector(rng.between(top_speed / 2, top_speed)), facing, pose }
}

/// The first thing from `propose` that is clear of these places, or on crowded water the clearest.
pub fn clear_of(
    avoid: impl Iterator<Item = Point> + Clone,
    mut propose: impl FnMut() -> EntityView,
) -> EntityView {
    let mut clearest = (-1, EntityView::default());
    for _ in 0..PLACING_TRIES {
        let thing = propose();
        let gaps = avoid.clone().map(|other| thing.at.way_to(other, LAGOON).length());
        match gaps.min().unwrap_or(CLEARANCE) {
            CLEARANCE.. => return thing,
            gap if gap > clearest.0 => clearest = (gap, thing),
            _ => {}
        }
    }
    clearest.1
}

/// Whether `race` is a tailrace that runs over this place.
pub fn is_in_race(at: Point, race: &EntityView) -> bool {
    let across = race.at.way_to(at, LAGOON).y.abs();
    matches!(race.pose, Pose::Tailrace { half_width } if across < half_width)
}

/// Pushes the launch clear of a log, or of anything else that is as thick as `radius` round a line,
/// and bounces it off. Returns whether that was a knock.
pub fn fend_off(launch: &mut Launch, log: &EntityView, half_length: i32, radius: i32) -> bool {
    let from_middle = log.at.way_to(launch.at, LAGOON);
    let along = (from_middle.dot(log.facing.vector(CELL)) / i64::from(CELL)) as i32;
    let outward = from_middle - log.facing.vector(along.clamp(-half_length, half_length));
    let reach = Launch::RADIUS + radius;
    if !outward.is_shorter_than(reach) {
        return false;
    }
    launch.at = (launch.at - outward + outward.with_length(reach)).wrapped(LAGOON);
    let closing =
        (log.velocity - launch.velocity).dot(outward) / i64::from(outward.length().max(1));
    launch.velocity = launch.velocity + outward.with_length(closing.max(0) as i32 * 3 / 2);
    if closing > KNOCK_SPEED {
        launch.reeling = launch.tuning.launch_reeling;
    }
    closing > KNOCK_SPEED
}

/// Draws the launch in and round. One that reaches the eye is flung out, reeling.
pub fn swirl(launch: &mut Launch, eye: Point, radius: i32) -> Option<Event> {
    let inward = launch.at.way_to(eye, LAGOON);
    if launch.reeling > 0 || !inward.is_shorter_than(radius) {
        return None;
    }
    if inward.is_shorter_than(WHIRLPOOL_EYE) {
        launch.bow = launch.bow.turned(Angle::FULL_TURN / 3);
        launch.velocity = launch.bow.vector(FLING_SPEED);
        launch.reeling = launch.tuning.launch_reeling;
        return Some(Event::WhirlpoolCaught { at: eye });
    }
    let pull = inward.with_length(launch.tuning.whirlpool_pull as i32);
    launch.velocity = launch.velocity + pull + Point::new(pull.y, -pull.x).scaled(1, 4);
    None
}
