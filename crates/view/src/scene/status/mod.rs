//! The status line. It is laid out in units of its own height, so it keeps its shape at any size.

mod numbers;
mod pen;
mod players;
mod progress;

use skiffwick_render::theme::{GOLD, NIGHT};
use skiffwick_render::{Align, Canvas, Rect};

pub use numbers::{Grouped, Minutes};

use super::params::DrawParams;
use super::seen::SeenSigns;
use super::space::{Vector, xy};
use super::world_canvas::{WorldCanvas, WorldTextStyle};
use pen::{LARGE, StatusPen};
use progress::Targets;

/// Widths, in units.
const SCORE: f32 = 3.1;
const MARGIN: f32 = 0.4;

/// The status line of one kind of stage, with the numbers that are not in a snapshot.
#[derive(Clone, Copy, Debug)]
pub enum StatusLine {
    District { par_seconds: Option<u32>, gate_points: u32 },
    Crossing { lanterns_for_bell: u32 },
}

impl StatusLine {
    fn targets(self) -> Targets {
        match self {
            Self::District { par_seconds, gate_points } => Targets { par_seconds, gate_points },
            Self::Crossing { .. } => Targets::default(),
        }
    }

    /// Returns what is left of the canvas.
    pub fn draw(self, canvas: &mut Canvas, params: &DrawParams, seen: SeenSigns) -> Rect {
        let window = canvas.area();
        let rows = if window.width < window.height { 2 } else { 1 };
        let needed = 2.0 * MARGIN
            + SCORE
            + players::width(params.now)
            + if rows == 1 { progress::WIDTH } else { 0.0 };
        let unit = (window.height / 14).min((window.width as f32 / needed) as i32).max(1);
        let band = Rect::new(0, 0, window.width, (rows * unit).min(window.height));
        canvas.fill(band, NIGHT);

        let mut pen = StatusPen {
            canvas: WorldCanvas::new(canvas, band, params.time(), params.accessibility)
                .over(band, unit),
            at: Vector::ZERO,
        };
        let width = window.width as f32 / unit as f32;
        let spare = (width - needed).clamp(0.0, 4.0);
        let left = (width - needed - spare) / 2.0 + MARGIN;
        let status = params.now.status;
        pen.at = xy(left, 0.5);
        progress::draw_stage(&mut pen, params.caption, status, self.targets(), spare / 4.0);
        pen.at =
            if rows == 1 { xy(left + progress::WIDTH + spare * 0.75, 0.5) } else { xy(left, 1.5) };
        pen.column(SCORE + spare / 4.0, |pen| {
            pen.at.x += SCORE / 2.0;
            pen.write(
                WorldTextStyle::new(LARGE, GOLD).aligned(Align::Centre),
                Grouped(status.score),
            );
        });
        match self {
            Self::District { .. } => players::draw_players(&mut pen, params.now, seen),
            Self::Crossing { lanterns_for_bell } => {
                progress::draw_crossing_progress(&mut pen, status, lanterns_for_bell)
            }
        }
        Rect::new(0, band.height, window.width, window.height - band.height)
    }
}
