//! The bar under a figure of the status line.

use skiffwick_core::snapshot::Status;
use skiffwick_render::Colour;
use skiffwick_render::theme::{MUTED, PANEL};

use super::pen::{GAP, StatusPen};
use crate::scene::space::xy;

/// A bar lies this far below the middle of its row, and the figure over it is lifted clear. In units.
pub const BAR_DROP: f32 = 0.29;
pub const BAR_DEPTH: f32 = 0.07;
pub const FIGURE_LIFT: f32 = 0.05;

/// Underlines the rest of the part, and returns the bar's length.
pub fn draw_bar(pen: &mut StatusPen, fraction: f32, colour: Colour) -> f32 {
    let (bar, length) = (pen.at + xy(0.0, BAR_DROP), pen.room() - 2.0 * GAP);
    let track = if pen.canvas.accessibility.high_contrast { MUTED.mix(PANEL, 0.6) } else { PANEL };
    pen.canvas.fill(bar, bar + xy(length, BAR_DEPTH), track);
    pen.canvas.fill(bar, bar + xy(length * fraction, BAR_DEPTH), colour);
    length
}

pub fn fraction_lit(status: Status) -> f32 {
    status.lanterns_total.saturating_sub(status.lanterns_left) as f32
        / status.lanterns_total.max(1) as f32
}
