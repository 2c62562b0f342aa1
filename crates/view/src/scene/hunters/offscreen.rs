//! A badge at the edge of a scrolling view, for a hunter that is giving chase from beyond it.

use skiffwick_core::snapshot::{HunterPose, Mood};

use super::moods;
use super::view::HunterView;
use crate::scene::animation::Body;
use crate::scene::space::Vector;
use crate::scene::sprites;
use crate::scene::time::ramp;
use crate::scene::world_canvas::WorldCanvas;

/// In cells: how far the badge stands inside the view, and the hunter at most beyond that.
const MARGIN: f32 = 0.95;
const RANGE: f32 = 8.0;

pub fn draw_badge(canvas: &mut WorldCanvas, view: &dyn HunterView, at: Vector, pose: HunterPose) {
    let is_chasing = matches!(moods::shown(pose), Some(Mood::Startled { .. } | Mood::Roused));
    if !is_chasing || canvas.nearest_in_view(at, 0.0) == at {
        return;
    }
    let edge = canvas.nearest_in_view(at, MARGIN);
    let gap = at - edge;
    let opacity = 1.0 - ramp(gap.length(), RANGE - 1.0, RANGE);
    canvas.draw(sprites::MARK_OFFSCREEN.at(edge).facing(gap.heading()).faded(opacity));
    view.draw_portrait(canvas, Body { at: edge, opacity, ..Body::default() });
}
