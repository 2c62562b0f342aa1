//! The panels that menus are drawn on.

use skiffwick_render::theme::{GOLD, INK, PANEL, PARCHMENT};
use skiffwick_render::{Canvas, Rect};

use super::scale::UiScale;

/// A raised panel with a fine gold rule inside its edge.
pub fn card(canvas: &mut Canvas, area: Rect, scale: UiScale) {
    canvas.panel(area.inset(-scale.px(3)).shifted(0, scale.px(4)), scale.px(20), INK.opacity(0.55));
    canvas.panel(area, scale.px(18), PANEL);
    canvas.outline(area.inset(scale.px(7)), scale.px(12), scale.px(1), GOLD.opacity(0.35));
}

/// Draws a card of this width, with a heading, in the middle of the window.
///
/// Returns the area below the heading. The bottom of the screen is left for a footer.
pub fn page(canvas: &mut Canvas, heading: &str, width: i32) -> (UiScale, Rect) {
    let scale = UiScale::fit_width(canvas, width + 40);
    let left = (UiScale::WIDTH - width) / 2;
    card(canvas, scale.rect(left, 26, width, 630), scale);
    let style = scale.text(40, PARCHMENT).centred().within(scale.px(width - 80));
    canvas.text(heading, scale.x(UiScale::WIDTH / 2), scale.y(76), style);
    canvas.fill(scale.rect(UiScale::WIDTH / 2 - 60, 110, 120, 2), GOLD.opacity(0.6));
    (scale, scale.rect(left + 36, 128, width - 72, 504))
}
