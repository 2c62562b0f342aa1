//! How much of something shows through a crossing's fog.

use skiffwick_core::snapshot::{Pose, Snapshot};

use crate::scene::animation::Body;
use crate::scene::space::{Vector, in_cells};
use crate::scene::time::ramp;

/// A launch's lamp shows all that is this near, in cells. `crossing/clearing` is drawn to match.
const LAMP_REACH: f32 = 3.0;
/// Things fade in and out over this many cells.
const FADE: f32 = 0.6;

/// From 0, hidden, to 1. A log shows as much as the clearest part of it.
pub fn clarity(now: &Snapshot, pose: Pose, body: Body) -> f32 {
    let half_length = if let Pose::Log { half_length } = pose { half_length } else { 0 };
    let end = body.heading.ahead(in_cells(half_length));
    let parts = [body.at - end, body.at, body.at + end];
    parts.into_iter().map(|at| lamplight(now, at).max(1.0 - fog_at(now, at))).fold(0.0, f32::max)
}

/// From 0 at the edge of a bank to 1 inside it.
fn fog_at(now: &Snapshot, at: Vector) -> f32 {
    greatest(now, at, |pose, distance| match pose {
        Pose::Fog { radius } => ramp(in_cells(radius) - distance, 0.0, FADE),
        _ => 0.0,
    })
}

fn lamplight(now: &Snapshot, at: Vector) -> f32 {
    greatest(now, at, |pose, distance| match pose {
        Pose::Launch { .. } => ramp(distance, LAMP_REACH + FADE, LAMP_REACH),
        _ => 0.0,
    })
}

/// The most that any entity does at a place, given its distance the short way round.
fn greatest(now: &Snapshot, at: Vector, effect: impl Fn(Pose, f32) -> f32) -> f32 {
    let at = at.to_point().wrapped(now.world);
    let effects = now
        .entities
        .iter()
        .map(|entity| effect(entity.pose, Vector::from(at.way_to(entity.at, now.world)).length()));
    effects.fold(0.0, f32::max)
}
