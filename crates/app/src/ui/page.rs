//! The surfaces that menus lie on.

use skiffwick_render::{Canvas, Rect};

use super::Sheet;
use crate::context::Context;
use skiffwick_render::theme::{Accessibility, GOLD, INK, NIGHT, PANEL, PARCHMENT};
use skiffwick_view::cutscene;

/// A raised panel with a fine gold rule inside its edge.
pub fn card(canvas: &mut Canvas, area: Rect, sheet: Sheet) {
    canvas.panel(area.inset(-sheet.px(3)).shifted(0, sheet.px(4)), sheet.px(20), INK.opacity(0.55));
    canvas.panel(area, sheet.px(18), PANEL);
    canvas.outline(area.inset(sheet.px(7)), sheet.px(12), sheet.px(1), GOLD.opacity(0.35));
}

/// Fills the window with the dimmed town and a headed card of this width.
///
/// Returns the room below the heading. The bottom of the sheet is left for a [`super::Footer`].
pub fn page(canvas: &mut Canvas, context: &Context, heading: &str, width: i32) -> (Sheet, Rect) {
    let still = Accessibility { reduced_motion: true, ..context.look() };
    cutscene::town_map(canvas, 0.0, still, context.saves.progress().furthest());
    canvas.fill(canvas.area(), NIGHT.opacity(0.62));

    let sheet = Sheet::showing(canvas, width + 40);
    let left = (Sheet::WIDTH - width) / 2;
    card(canvas, sheet.rect(left, 26, width, 630), sheet);
    let style = sheet.text(40, PARCHMENT).centred().within(sheet.px(width - 80));
    canvas.text(heading, sheet.x(Sheet::WIDTH / 2), sheet.y(76), style);
    canvas.fill(sheet.rect(Sheet::WIDTH / 2 - 60, 110, 120, 2), GOLD.opacity(0.6));
    (sheet, sheet.rect(left + 36, 128, width - 72, 504))
}
