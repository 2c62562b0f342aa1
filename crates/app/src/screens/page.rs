//! The backdrop that menu screens share.

use skiffwick_render::theme::{Accessibility, NIGHT};
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::widgets::{UiScale, page};
use skiffwick_view::cutscene;

use crate::context::Context;
use crate::progress::furthest_open;

/// Fills the window with the town, dimmed and still.
pub fn backdrop(canvas: &mut Canvas, context: &Context) {
    let still = Accessibility { reduced_motion: true, ..context.accessibility() };
    cutscene::town_map(canvas, 0.0, still, furthest_open(context.saves.progress()));
    canvas.fill(canvas.area(), NIGHT.opacity(0.62));
}

/// Draws the backdrop with a [`page`] on it, and returns the room below the heading.
pub fn menu_page(
    canvas: &mut Canvas,
    context: &Context,
    heading: &str,
    width: i32,
) -> (UiScale, Rect) {
    backdrop(canvas, context);
    page(canvas, heading, width)
}
