//! The stage in the status line: its name, its lanterns and the clock.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::Status;
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD, INK, MUTED, PANEL, PARCHMENT};

use super::numbers::Minutes;
use super::pen::{MEDIUM, SMALL, StatusPen};
use crate::scene::space::xy;
use crate::scene::sprites;
use crate::scene::world_canvas::WorldTextStyle;

/// The width that [`draw_stage`] needs, in units.
pub const WIDTH: f32 = 11.0;

/// What a district's time and gate bonus are measured against.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    pub par_seconds: Option<u32>,
    pub gate_points: u32,
}

pub fn draw_stage(pen: &mut StatusPen, caption: &str, status: Status, targets: Targets, gap: f32) {
    const CAPTION: f32 = 4.6;
    pen.column(CAPTION + gap, |pen| {
        let text_style = WorldTextStyle::new(0.56, PARCHMENT);
        pen.canvas.text_within(pen.at, CAPTION + gap - 0.3, text_style, caption);
    });
    pen.column(3.0 + gap, |pen| match status.gate_bonus {
        Some(bonus) => draw_gate_bonus(pen, bonus, targets.gate_points),
        None => draw_lanterns(pen, status),
    });
    draw_clock(pen, status, targets.par_seconds);
}

/// A gold plate, whose bar drains with the bonus.
fn draw_gate_bonus(pen: &mut StatusPen, bonus: u32, most: u32) {
    pen.canvas.pill(pen.at + xy(-0.2, -0.42), pen.at + xy(2.8, 0.42), GOLD);
    let left = (bonus as f32 / most.max(1) as f32).min(1.0);
    let bar = pen.at + xy(0.1, 0.24);
    pen.canvas.fill(bar, bar + xy(2.4 * left, 0.09), INK);
    pen.at = pen.at + xy(0.1, -0.08);
    pen.write(WorldTextStyle::new(SMALL, INK), "gate ");
    pen.write(WorldTextStyle::new(MEDIUM, INK), format_args!("+{bonus}"));
}

fn draw_lanterns(pen: &mut StatusPen, status: Status) {
    let is_crossing = status.time_limit.is_some();
    let (spec, count, word) = match status.lanterns_left {
        left if is_crossing => (sprites::DRIFTING_LANTERN, left, "to find"),
        0 => {
            pen.icon(sprites::BEACON_1, 0.8, 0.75);
            return pen.write(WorldTextStyle::new(MEDIUM, GOLD), "all lit");
        }
        left => (sprites::LANTERN_DARK, left, "dark"),
    };
    pen.icon(spec, 1.2 / spec.span * 0.75, 0.75);
    let (bar, end) = (pen.at + xy(0.0, 0.29), xy(1.85, 0.07));

    pen.canvas.fill(bar, bar + end, PANEL);
    pen.canvas.fill(bar, bar + xy(end.x * fraction_lit(status), end.y), EMBER);
    pen.at.y -= 0.05;
    pen.write(WorldTextStyle::new(MEDIUM, FOAM), count);
    if count < 10_000 {
        pen.write(WorldTextStyle::new(SMALL, MUTED), format_args!(" {word}"));
    }
}

fn draw_clock(pen: &mut StatusPen, status: Status, par_seconds: Option<u32>) {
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
    pen.canvas.draw(sprites::MARK_CLOCK.at(pen.at + xy(0.25, 0.0)).scaled(0.75).tinted(colour));
    pen.at.x += 0.62;
    let seconds = left.unwrap_or(gone);
    // A column of its own keeps the words after it from shifting as the digits change.
    pen.column(if seconds < 600 { 1.12 } else { 1.5 }, |pen| {
        pen.write(WorldTextStyle::new(MEDIUM, colour), Minutes(seconds));
    });
    let note = WorldTextStyle::new(SMALL, MUTED);
    match (left, par_seconds) {
        (Some(_), _) => pen.write(note, "left"),
        (_, Some(_)) if is_late => pen.write(note, "over par"),
        (_, Some(par)) => pen.write(note, format_args!("par {}", Minutes(par))),
        _ => {}
    }
}

/// A crossing has no streak, bells or boats to show, so it counts lanterns up to its prizes.
pub fn draw_crossing_progress(pen: &mut StatusPen, status: Status, lanterns_for_bell: u32) {
    const MAX_ICONS: u32 = 20;
    const PRIZE_WIDTH: f32 = 0.8;
    let slots = status.lanterns_total.min(MAX_ICONS);
    let filled = (fraction_lit(status) * slots as f32).round() as u32;
    let bell_slot = lanterns_for_bell * slots / status.lanterns_total.max(1);
    for slot in 1..=slots {
        let (tint, opacity) = if slot <= filled { (Colour::WHITE, 1.0) } else { (FOAM, 0.25) };
        let prize = match slot {
            _ if slot == slots => Some(sprites::SKIFF_BADGE.at(pen.at).scaled(0.62)),
            _ if slot == bell_slot => Some(sprites::BELL.at(pen.at).scaled(0.9)),
            _ => None,
        };
        let lantern = sprites::LANTERN_LIT.at(pen.at).scaled(1.1);
        let width = if prize.is_some() { PRIZE_WIDTH } else { 0.41 };
        let instance = prize.map_or(lantern.faded(opacity), |prize| prize.faded(opacity + 0.25));
        pen.canvas.draw(instance.shifted(xy(width / 2.0, 0.0)).tinted(tint));
        pen.at.x += width;
    }
}

fn fraction_lit(status: Status) -> f32 {
    status.lanterns_total.saturating_sub(status.lanterns_left) as f32
        / status.lanterns_total.max(1) as f32
}
