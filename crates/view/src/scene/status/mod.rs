//! The status line. It is laid out in units of a row's height, so it keeps its shape at any size.
//!
//! Icons and figures always have room, in as many [`rows`] as they need. Words are measured, and
//! get what room is left.

#[cfg_attr(not(test), allow(dead_code, reason = "only a test reads its list of sprites"))]
mod bar;
mod goal;
mod goal_words;
mod minutes;
mod pen;
mod players;
mod progress;
mod rows;
mod targets;
#[cfg(test)]
mod tests;
mod words;

use skiffwick_core::snapshot::Snapshot;
use skiffwick_render::theme::NIGHT;
use skiffwick_render::{Canvas, Rect, Size};

pub use minutes::Minutes;
pub use targets::Targets;

use super::params::DrawParams;
use super::seen::SeenSigns;
use super::space::xy;
use pen::StatusPen;
use rows::{Part, Rows};
use words::Words;

/// The pixels that the status line takes at the top of the window, in any language.
pub fn status_height(window: Size, now: &Snapshot, smallest_text: i32) -> i32 {
    Rows::new(window, now, smallest_text).band.height
}

/// The status line of one stage.
pub struct StatusLine {
    targets: Targets,
    words: Words,
}

impl StatusLine {
    pub fn new(targets: Targets) -> Self {
        Self { targets, words: Words::default() }
    }

    /// Returns what is left of the canvas.
    pub fn draw(&mut self, canvas: &mut Canvas, params: &DrawParams, seen: SeenSigns) -> Rect {
        let window = canvas.size();
        let rows = Rows::new(window, params.now, params.smallest_text);
        let band = rows.band;
        canvas.fill(band, NIGHT);
        self.words.update(params.translator, &self.targets, params.now);
        self.draw_parts(&mut StatusPen::new(canvas, &rows, params), rows, params, seen);
        Rect::new(0, band.height, window.width, window.height - band.height)
    }

    fn draw_parts(
        &self,
        pen: &mut StatusPen,
        mut rows: Rows,
        params: &DrawParams,
        seen: SeenSigns,
    ) {
        self.share_room(pen, &mut rows, params);
        let Self { targets, words } = self;
        let (now, status) = (params.now, params.now.status);
        for slot in rows.slots() {
            pen.at = xy(slot.left, f32::from(slot.row) + 0.5);
            pen.end = slot.left + slot.width;
            let player = if let Part::Skiff(player) = slot.part { player } else { 0 };
            let skiff = now.skiffs().nth(player).map(|(_, &pose)| seen.steadied(pose));
            match (slot.part, skiff) {
                (Part::Caption, _) => progress::draw_caption(pen, params.caption),
                (Part::Lanterns, _) => progress::draw_lanterns(pen, words, now, targets),
                (Part::Clock, _) => progress::draw_clock(pen, words, status, targets),
                (Part::Score, _) => progress::draw_score(pen, words),
                (Part::Prizes, _) => progress::draw_prizes(pen, status, targets),
                (Part::Boats, _) => players::draw_boats(pen, words, status.boats),
                (Part::Streak, Some(skiff)) => players::draw_streak(pen, words, skiff),
                (Part::Sight, Some(skiff)) => players::draw_sight(pen, words, skiff),
                (Part::Cargo, Some(skiff)) => players::draw_cargo(pen, skiff),
                (Part::Skiff(_), Some(skiff)) => players::draw_skiff(pen, words, skiff),
                (_, None) => {}
            }
        }
    }

    /// What helps the player most comes first. Each part asks for the most that it will need in
    /// the stage, so that nothing shifts as the figures change.
    fn share_room(&self, pen: &StatusPen, rows: &mut Rows, params: &DrawParams) {
        let Self { targets, words } = self;
        let status = params.now.status;
        let (tight_caption, full_caption) = progress::caption_widths(pen, params.caption);
        let (bare_clock, full_clock) = progress::clock_widths(pen, words, status, targets);
        rows.widen_towards(Part::Caption, tight_caption.min(Part::Caption.usual_width()));
        rows.widen(Part::Clock, bare_clock);
        rows.widen(Part::Sight, players::sight_width(pen, words));
        rows.widen(Part::Clock, full_clock);
        rows.widen(Part::Lanterns, progress::lanterns_width(pen, words, params.now, targets));
        rows.widen(Part::Streak, players::streak_width(pen, words));
        rows.widen(Part::Cargo, Part::Cargo.usual_width());
        rows.widen_towards(Part::Score, Part::Score.usual_width());
        rows.widen_towards(Part::Prizes, Part::Prizes.usual_width());
        rows.widen(Part::Boats, players::boats_width(pen, words, params.now));
        rows.widen_towards(Part::Caption, full_caption.max(Part::Caption.usual_width()));
        rows.spread();
    }
}
