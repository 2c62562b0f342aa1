//! The status line. It is laid out in units of its own height, so it keeps its shape at any size.

use std::fmt;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::maze::Direction;
use skiffwick_core::tableau::{SkiffPose, Status};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::{Align, Canvas, Colour, Rect};

use super::View;
use super::easel::{Easel, Lettering};
use super::space::{Vector, xy};
use super::sprites::{self, Art, Livery};
use crate::look::{DANGER, EMBER, FOAM, GOLD, INK, MUTED, NIGHT, PANEL, PARCHMENT, TEAL};

/// Widths, in units. The place is the caption, lanterns and clock; the crew is all that is aboard.
const PLACE: f32 = 11.6;
const SCORE: f32 = 3.4;
const CREW: f32 = 9.0;
const MARGIN: f32 = 0.4;
/// Letter sizes, in units.
const SMALL: f32 = 0.36;
const ORDINARY: f32 = 0.5;
const LARGE: f32 = 0.76;
/// Boats beyond this many are counted, not drawn.
const BOATS_DRAWN: u8 = 3;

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

    fn crew(&mut self, view: &View) {
        let end = self.at.x + CREW;
        let is_shared = view.now.skiffs().count() > 1;
        for (_, &skiff) in view.now.skiffs().take(2) {
            if is_shared {
                self.icon(Livery::of(skiff.player).head(Direction::Down), 1.1, 0.75);
                self.column(0.75, |line| line.streak(skiff));
                self.column(0.75, |line| line.sight(skiff, false));
                self.column(1.45, |line| line.bells(skiff, 0.48));
            } else {
                self.column(2.0, |line| {
                    line.write(Lettering::new(SMALL, MUTED), "streak ");
                    line.streak(skiff);
                });
                self.column(2.6, |line| line.sight(skiff, true));
                self.bells(skiff, 0.62);
            }
        }
        self.at.x = end;
        self.boats(view.now.status.boats, if is_shared { 1 } else { BOATS_DRAWN });
    }

    /// A crossing has no streak, bells or boats to show, so it counts lanterns up to its prizes.
    fn haul(&mut self, status: Status) {
        const MOST_HOOKS: u32 = 20;
        const PRIZE_WIDTH: f32 = 0.8;
        let hooks = status.lanterns_total.min(MOST_HOOKS);
        let hung = (share_lit(status) * hooks as f32).round() as u32;
        let bell_hook = Tuning::default().crossing_bell * hooks / status.lanterns_total.max(1);
        for hook in 1..=hooks {
            let (tint, opacity) = if hook <= hung { (Colour::WHITE, 1.0) } else { (FOAM, 0.25) };
            let prize = match hook {
                _ if hook == hooks => Some(sprites::SKIFF_BADGE.at(self.at).scaled(0.62)),
                _ if hook == bell_hook => Some(sprites::BELL.at(self.at).scaled(0.9)),
                _ => None,
            };
            let lantern = sprites::LANTERN_LIT.at(self.at).scaled(1.1);
            let width = if prize.is_some() { PRIZE_WIDTH } else { 0.41 };
            let stamp = prize.map_or(lantern.faded(opacity), |prize| prize.faded(opacity + 0.25));
            self.easel.put(stamp.shifted(xy(width / 2.0, 0.0)).tinted(tint));
            self.at.x += width;
        }
    }

    fn streak(&mut self, skiff: SkiffPose) {
        let colour = if skiff.streak > 1 { EMBER } else { MUTED };
        self.write(Lettering::new(ORDINARY, colour), format_args!("×{}", skiff.streak));
    }

    fn sight(&mut self, skiff: SkiffPose, has_word: bool) {
        let (eye, word, colour) = match skiff.seen {
            true => (sprites::MARK_SEEN, "SEEN", INK),
            false => (sprites::MARK_HIDDEN, "hidden", TEAL),
        };
        if has_word {
            let backing = if skiff.seen { EMBER } else { PANEL };
            self.easel.pill(self.at + xy(0.0, -0.34), self.at + xy(2.4, 0.34), backing);
            self.at.x += 0.14;
        }
        self.icon(eye, if has_word { 0.72 } else { 0.9 }, 0.68);
        if has_word {
            self.write(Lettering::new(0.42, colour), word);
        }
    }

    fn bells(&mut self, skiff: SkiffPose, spacing: f32) {
        for hook in 0..2 {
            let (tint, opacity) =
                if hook < skiff.bells { (Colour::WHITE, 1.0) } else { (MUTED, 0.22) };
            let bell = sprites::BELL.at(self.at + xy(0.3, 0.0)).scaled(spacing * 1.6);
            self.easel.put(bell.tinted(tint).faded(opacity));
            self.at.x += spacing;
        }
    }

    /// Drawn leftwards from the pen.
    fn boats(&mut self, boats: Option<u8>, most_drawn: u8) {
        let boat = |at: Vector| sprites::SKIFF_BADGE.at(at).scaled(0.68);
        let count = Lettering::new(ORDINARY, PARCHMENT).aligned(Align::Right);
        match boats {
            Some(boats) if boats <= most_drawn && most_drawn > 1 => {
                for berth in 0..boats {
                    self.easel.put(boat(self.at - xy(0.45 + 0.95 * f32::from(berth), 0.0)));
                }
                return;
            }
            Some(boats) => self.write(count, boats),
            None => self.write(Lettering { size: SMALL, ..count }, "any"),
        }
        self.easel.put(boat(self.at - xy(0.55, 0.0)));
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

/// A number with commas between its thousands.
pub struct Grouped(pub u32);

impl fmt::Display for Grouped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(formatter, "{small}"),
            large => write!(formatter, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// Seconds, shown as minutes and seconds.
pub struct Minutes(pub u32);

impl fmt::Display for Minutes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}
