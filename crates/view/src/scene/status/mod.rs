//! The status line. It is laid out in units of its own height, so it keeps its shape at any size.

mod crew;
mod numbers;

use std::fmt;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::Status;
use skiffwick_render::{Align, Canvas, Rect};

pub use numbers::{Grouped, Minutes};

use super::View;
use super::easel::{Easel, Lettering};
use super::space::{Vector, xy};
use super::sprites::{self, Art};
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD, MUTED, NIGHT, PANEL, PARCHMENT};

/// Widths, in units. The place is the caption, lanterns and clock; the crew is all that is aboard.
const PLACE: f32 = 11.6;
const SCORE: f32 = 3.4;
const CREW: f32 = 9.0;
const MARGIN: f32 = 0.4;
/// Letter sizes, in units.
const SMALL: f32 = 0.36;
const ORDINARY: f32 = 0.5;
const LARGE: f32 = 0.76;

/// Returns what is left of the canvas.
pub fn draw(canvas: &mut Canvas, view: &View, par_seconds: Option<u32>) -> Rect {
    let window = canvas.area();
    let rows = if window.width < window.height { 2 } else { 1 };
    let needed = 2.0 * MARGIN + SCORE + CREW + if rows == 1 { PLACE } else { 0.0 };
    let unit = (window.height / 14).min((window.width as f32 / needed) as i32).max(1);
    let band = Rect::new(0, 0, window.width, (rows * unit).min(window.height));
    canvas.fill(band, NIGHT);

    let mut line = Line {
        easel: Easel::new(canvas, band, view.moment(), view.look).over(band, unit),
        at: Vector::ZERO,
    };
    let width = window.width as f32 / unit as f32;
    let spare = (width - needed).clamp(0.0, 4.0);
    let left = (width - needed - spare) / 2.0 + MARGIN;
    let status = view.now.status;
    line.at = xy(left, 0.5);
    line.place(view.caption, status, par_seconds, spare / 4.0);
    line.at = if rows == 1 { xy(left + PLACE + spare * 0.75, 0.5) } else { xy(left, 1.5) };
    line.column(SCORE + spare / 4.0, |line| {
        line.at.x += SCORE / 2.0;
        line.write(Lettering::new(LARGE, GOLD).aligned(Align::Centre), Grouped(status.score));
    });
    if status.time_limit.is_some() {
        line.haul(status)
    } else {
        line.crew(view)
    }
    Rect::new(0, band.height, window.width, window.height - band.height)
}

/// A pen that moves along the status line.
struct Line<'a, 'b> {
    easel: Easel<'a, 'b>,
    at: Vector,
}

impl Line<'_, '_> {
    fn place(&mut self, caption: &str, status: Status, par_seconds: Option<u32>, gap: f32) {
        const CAPTION: f32 = 5.2;
        self.column(CAPTION + gap, |line| {
            let lettering = Lettering::new(0.56, PARCHMENT);
            line.easel.write_within(line.at, CAPTION + gap - 0.3, lettering, caption);
        });
        self.column(3.0 + gap, |line| line.lanterns(status));
        self.clock(status, par_seconds);
    }

    fn lanterns(&mut self, status: Status) {
        let is_crossing = status.time_limit.is_some();
        let (art, count, word) = match status.lanterns_left {
            left if is_crossing => (sprites::DRIFTING_LANTERN, left, "to find"),
            0 => {
                self.icon(sprites::BEACON_1, 0.8, 0.75);
                return self.write(Lettering::new(ORDINARY, GOLD), "all lit");
            }
            left => (sprites::LANTERN_DARK, left, "dark"),
        };
        self.icon(art, 1.2 / art.span * 0.75, 0.75);
        let (bar, end) = (self.at + xy(0.0, 0.29), xy(1.85, 0.07));

        self.easel.fill(bar, bar + end, PANEL);
        self.easel.fill(bar, bar + xy(end.x * share_lit(status), end.y), EMBER);
        self.at.y -= 0.05;
        self.write(Lettering::new(ORDINARY, FOAM), count);
        if count < 10_000 {
            self.write(Lettering::new(SMALL, MUTED), format_args!(" {word}"));
        }
    }

    fn clock(&mut self, status: Status, par_seconds: Option<u32>) {
        const HURRY_SECONDS: u32 = 10;
        let gone = status.clock / TICKS_PER_SECOND;
        let left = status
            .time_limit
            .map(|limit| limit.saturating_sub(status.clock).div_ceil(TICKS_PER_SECOND));
        let is_late =
            par_seconds.is_some_and(|par| status.clock > par.saturating_mul(TICKS_PER_SECOND));
        let colour = match left {
            Some(..=HURRY_SECONDS) => DANGER,
            _ if is_late => MUTED,
            _ => PARCHMENT,
        };
        self.easel.put(sprites::MARK_CLOCK.at(self.at + xy(0.25, 0.0)).scaled(0.75).tinted(colour));
        self.at.x += 0.62;
        let seconds = left.unwrap_or(gone);
        // A column of its own keeps the words after it from shifting as the digits change.
        self.column(if seconds < 600 { 1.12 } else { 1.5 }, |line| {
            line.write(Lettering::new(ORDINARY, colour), Minutes(seconds));
        });
        let note = Lettering::new(SMALL, MUTED);
        match (left, par_seconds) {
            (Some(_), _) => self.write(note, "left"),
            (_, Some(_)) if is_late => self.write(note, "over par"),
            (_, Some(par)) => self.write(note, format_args!("par {}", Minutes(par))),
            _ => {}
        }
    }

    /// Moves the pen on by `width`, however much or little `contents` draws.
    fn column(&mut self, width: f32, contents: impl FnOnce(&mut Self)) {
        let start = self.at;
        contents(self);
        self.at = start + xy(width, 0.0);
    }

    fn icon(&mut self, art: Art, scale: f32, width: f32) {
        self.easel.put(art.at(self.at + xy(0.3, 0.0)).scaled(scale));
        self.at.x += width;
    }

    fn write(&mut self, lettering: Lettering, words: impl fmt::Display) {
        // Small words share the baseline of ordinary ones.
        let drop = if lettering.size == SMALL { 0.35 * (ORDINARY - SMALL) } else { 0.0 };
        let width = self.easel.write(self.at + xy(0.0, drop), lettering, words);
        self.at.x += if lettering.align == Align::Right { -width } else { width };
    }
}

fn share_lit(status: Status) -> f32 {
    status.lanterns_total.saturating_sub(status.lanterns_left) as f32
        / status.lanterns_total.max(1) as f32
}
