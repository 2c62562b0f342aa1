//! The stage in the status line: its name, its lanterns or goal, the clock and the score.

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::{Snapshot, Status};
use skiffwick_render::Colour;
use skiffwick_render::theme::{DANGER, EMBER, FOAM, GOLD, INK, MUTED, PARCHMENT};

use super::bar::{FIGURE_LIFT, draw_bar, fraction_lit};
use super::goal;
use super::minutes::Minutes;
use super::pen::{GAP, LARGE, MEDIUM, SMALL, SPACE, StatusPen};
use super::targets::Targets;
use super::words::Words;
use crate::scene::space::xy;
use crate::scene::sprites;

/// The caption's size, and the least that it shrinks to before it is cut short. In units.
const CAPTION: f32 = 0.56;
const TIGHT_CAPTION: f32 = 0.42;
/// Widths, in units.
const LANTERN_ICON: f32 = 0.72;
const CLOCK_ICON: f32 = 0.58;
const PLATE_PADDING: f32 = 0.28;

/// At its smallest, and at its full size.
pub fn caption_widths(pen: &StatusPen, caption: &str) -> (f32, f32) {
    (pen.measure(TIGHT_CAPTION, caption) + GAP, pen.measure(CAPTION, caption) + GAP)
}

pub fn draw_caption(pen: &mut StatusPen, caption: &str) {
    let width = pen.room() - GAP;
    let size = pen.size_to_fit(width, CAPTION, TIGHT_CAPTION, caption);
    pen.write_within(width, size, PARCHMENT, caption);
}

pub fn draw_score(pen: &mut StatusPen, words: &Words) {
    let size = pen.size_to_fit(pen.room() - GAP, LARGE, MEDIUM, &words.score);
    pen.write_centred(size, GOLD, &words.score);
}

pub fn lanterns_width(pen: &StatusPen, words: &Words, now: &Snapshot, targets: &Targets) -> f32 {
    if let Some((goal, _)) = targets.goal.zip(now.goal) {
        return goal::width(pen, &words.goal, goal).max(plate_width(pen, words, targets));
    }
    let status = now.status;
    let counting = count_width(pen, words, status);
    match status.time_limit {
        Some(_) => counting,
        None => counting.max(plate_width(pen, words, targets)).max(all_lit_width(pen, words)),
    }
}

fn count_width(pen: &StatusPen, words: &Words, status: Status) -> f32 {
    let word = if status.time_limit.is_some() { &words.to_find } else { &words.dark };
    let count = pen.measure(MEDIUM, status.lanterns_total);
    LANTERN_ICON + count + SPACE + pen.measure(SMALL, word) + GAP
}

fn all_lit_width(pen: &StatusPen, words: &Words) -> f32 {
    LANTERN_ICON + pen.measure(MEDIUM, &words.all_lit) + GAP
}

fn plate_width(pen: &StatusPen, words: &Words, targets: &Targets) -> f32 {
    let bonus = pen.measure(MEDIUM, format_args!("+{}", targets.gate_points));
    2.0 * PLATE_PADDING + pen.measure(SMALL, &words.gate) + SPACE + bonus + SPACE
}

pub fn draw_lanterns(pen: &mut StatusPen, words: &Words, now: &Snapshot, targets: &Targets) {
    let status = now.status;
    if let Some(bonus) = status.gate_bonus {
        return draw_gate_bonus(pen, words, bonus, targets);
    }
    if let Some((goal, _)) = targets.goal.zip(now.goal) {
        return goal::draw(pen, &words.goal, goal, now);
    }
    let (spec, word) = match status.lanterns_left {
        _ if status.time_limit.is_some() => (sprites::DRIFTING_LANTERN, &words.to_find),
        0 => {
            let has_word = pen.has_room(all_lit_width(pen, words));
            pen.icon(sprites::BEACON_1.at(pen.at).scaled(0.8), LANTERN_ICON);
            return pen.write(MEDIUM, GOLD, if has_word { &words.all_lit } else { "0" });
        }
        _ => (sprites::LANTERN_DARK, &words.dark),
    };
    let has_word = pen.has_room(count_width(pen, words, status));
    pen.icon(spec.at(pen.at).scaled(0.9 / spec.span), LANTERN_ICON);
    draw_bar(pen, fraction_lit(status), EMBER);
    pen.at.y -= FIGURE_LIFT;
    pen.write(MEDIUM, FOAM, status.lanterns_left);
    if has_word {
        pen.at.x += SPACE;
        pen.write(SMALL, MUTED, word);
    }
}

/// A gold plate, whose bar drains with the bonus.
fn draw_gate_bonus(pen: &mut StatusPen, words: &Words, bonus: u32, targets: &Targets) {
    let has_word = pen.has_room(plate_width(pen, words, targets));
    pen.end -= SPACE;
    pen.canvas.pill(pen.at + xy(0.0, -0.42), pen.at + xy(pen.room(), 0.42), GOLD);
    pen.at = pen.at + xy(PLATE_PADDING, -0.08);
    pen.end -= PLATE_PADDING;
    let left = (bonus as f32 / targets.gate_points.max(1) as f32).min(1.0);
    let bar = pen.at + xy(0.0, 0.32);
    pen.canvas.fill(bar, bar + xy(pen.room() * left, 0.09), INK);
    if has_word {
        pen.write(SMALL, INK, &words.gate);
        pen.at.x += SPACE;
        pen.write(MEDIUM, INK, format_args!("+{bonus}"));
    } else {
        pen.write_centred(MEDIUM, INK, format_args!("+{bonus}"));
    }
}

/// What the clock shows: the time left in a crossing, and otherwise the time gone.
fn seconds(status: Status) -> u32 {
    match status.time_limit {
        Some(limit) => limit.saturating_sub(status.clock).div_ceil(TICKS_PER_SECOND),
        None => status.clock / TICKS_PER_SECOND,
    }
}

/// With the par time as a bare figure, and with words.
pub fn clock_widths(
    pen: &StatusPen,
    words: &Words,
    status: Status,
    targets: &Targets,
) -> (f32, f32) {
    let (bare, full) = match (status.time_limit, targets.par_seconds) {
        (Some(_), _) => (0.0, pen.measure(SMALL, &words.time_left)),
        (_, Some(par)) => (
            pen.measure(SMALL, format_args!("/ {}", Minutes(par))),
            pen.measure(SMALL, &words.par).max(pen.measure(SMALL, &words.over_par)),
        ),
        _ => (0.0, 0.0),
    };
    let clock = CLOCK_ICON + pen.measure(MEDIUM, Minutes(seconds(status))) + 1.5 * SPACE + SPACE;
    (clock + bare, clock + full)
}

pub fn draw_clock(pen: &mut StatusPen, words: &Words, status: Status, targets: &Targets) {
    const HURRY_SECONDS: u32 = 10;
    let (bare, full) = clock_widths(pen, words, status, targets);
    let (has_par, has_words) = (pen.has_room(bare), pen.has_room(full));
    let is_counting_down = status.time_limit.is_some();
    let is_late =
        targets.par_seconds.is_some_and(|par| status.clock > par.saturating_mul(TICKS_PER_SECOND));
    let colour = match seconds(status) {
        ..=HURRY_SECONDS if is_counting_down => DANGER,
        _ if is_late => MUTED,
        _ => PARCHMENT,
    };
    pen.icon(sprites::MARK_CLOCK.at(pen.at).scaled(0.75).tinted(colour), CLOCK_ICON);
    pen.write(MEDIUM, colour, Minutes(seconds(status)));
    pen.at.x += 1.5 * SPACE;
    match targets.par_seconds {
        _ if is_counting_down && has_words => pen.write(SMALL, MUTED, &words.time_left),
        Some(_) if has_words && is_late => pen.write(SMALL, MUTED, &words.over_par),
        Some(_) if has_words => pen.write(SMALL, MUTED, &words.par),
        Some(par) if has_par => pen.write(SMALL, MUTED, format_args!("/ {}", Minutes(par))),
        _ => {}
    }
}

/// A crossing has no streak, bells or boats to show, so it counts lanterns up to its prizes.
pub fn draw_prizes(pen: &mut StatusPen, status: Status, targets: &Targets) {
    const LANTERN: f32 = 0.41;
    const PRIZE: f32 = 0.8;
    let total = status.lanterns_total.max(1);
    let slots = status.lanterns_total.min(2 + ((pen.room() - 2.0 * PRIZE) / LANTERN) as u32);
    let gathered = total.saturating_sub(status.lanterns_left);
    let bell_slot = (targets.lanterns_for_bell * slots).div_ceil(total);
    for slot in 1..=slots {
        let lantern = sprites::LANTERN_LIT.at(pen.at).scaled(1.1);
        // With fewer icons than lanterns, a prize must still light just when it is won.
        let (prize, needed) = match slot {
            _ if slot == slots => (Some(sprites::SKIFF_BADGE.at(pen.at).scaled(0.62)), total),
            _ if slot == bell_slot => {
                (Some(sprites::BELL.at(pen.at).scaled(0.9)), targets.lanterns_for_bell)
            }
            _ => (None, (slot * total).div_ceil(slots)),
        };
        let (tint, opacity) = if gathered >= needed { (Colour::WHITE, 1.0) } else { (FOAM, 0.25) };
        let icon = prize.map_or(lantern.faded(opacity), |prize| prize.faded(opacity + 0.25));
        pen.icon(icon.tinted(tint), if prize.is_some() { PRIZE } else { LANTERN });
    }
}
