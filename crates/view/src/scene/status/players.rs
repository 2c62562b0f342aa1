//! The right of the status line: what each skiff has, and how many boats are left.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{SkiffPose, Snapshot};
use skiffwick_render::Colour;
use skiffwick_render::theme::{EMBER, INK, MUTED, PANEL, PARCHMENT, TEAL};

use super::pen::{GAP, MEDIUM, SMALL, SPACE, StatusPen};
use super::rows::Part;
use super::words::Words;
use crate::scene::boat_sprites::BoatSprites;
use crate::scene::shade::SHADE_COLOUR;
use crate::scene::space::xy;
use crate::scene::sprite::SpriteInstance;
use crate::scene::sprites;

/// Boats beyond this many are counted, not drawn.
const BOATS_DRAWN: u8 = 3;
/// In units.
const BOAT: f32 = 0.95;
const SIGHT_TEXT: f32 = 0.42;

/// One of several players, with no words.
pub fn draw_skiff(pen: &mut StatusPen, words: &Words, skiff: SkiffPose) {
    pen.icon(BoatSprites::of(skiff.player).head(Direction::Down).at(pen.at).scaled(1.1), 0.66);
    pen.column(0.86, |pen| draw_streak(pen, words, skiff));
    pen.column(0.66, |pen| draw_sight(pen, words, skiff));
    draw_cargo(pen, skiff);
}

pub fn streak_width(pen: &StatusPen, words: &Words) -> f32 {
    pen.measure(SMALL, &words.streak) + SPACE + pen.measure(MEDIUM, "×0") + 1.5 * GAP
}

pub fn draw_streak(pen: &mut StatusPen, words: &Words, skiff: SkiffPose) {
    let colour = if skiff.streak > 1 { EMBER } else { MUTED };
    let figure = format_args!("×{}", skiff.streak);
    if pen.has_room(streak_width(pen, words)) {
        pen.write(SMALL, MUTED, &words.streak);
        pen.at.x += SPACE;
        pen.write(MEDIUM, colour, figure);
    } else {
        pen.write_centred(MEDIUM, colour, figure);
    }
}

pub fn sight_width(pen: &StatusPen, words: &Words) -> f32 {
    let widths = [&words.seen, &words.shaded, &words.hidden].map(|it| pen.measure(SIGHT_TEXT, it));
    widths.into_iter().fold(0.0, f32::max) + 1.05 + GAP
}

pub fn draw_sight(pen: &mut StatusPen, words: &Words, skiff: SkiffPose) {
    let (eye, word, colour) = match (skiff.seen, skiff.shaded) {
        (true, _) => (sprites::MARK_SEEN, &words.seen, INK),
        (_, true) => (sprites::SHADE_ICON, &words.shaded, SHADE_COLOUR),
        _ => (sprites::MARK_HIDDEN, &words.hidden, TEAL),
    };
    if !pen.has_room(sight_width(pen, words)) {
        return pen.icon(eye.at(pen.at).scaled(0.68 / eye.span), pen.room());
    }
    let backing = if skiff.seen { EMBER } else { PANEL };
    pen.canvas.pill(pen.at + xy(0.0, -0.34), pen.at + xy(pen.room() - GAP, 0.34), backing);
    pen.at.x += 0.08;
    pen.icon(eye.at(pen.at).scaled(0.58 / eye.span), 0.72);
    pen.write(SIGHT_TEXT, colour, word);
}

/// Bells, and then candles if the rules that were played by had them.
pub fn draw_cargo(pen: &mut StatusPen, skiff: SkiffPose) {
    let spacing = if pen.has_room(Part::Cargo.usual_width()) { 0.6 } else { 0.46 };
    draw_slots(pen, sprites::BELL.at(pen.at).scaled(spacing * 1.6), skiff.bells, spacing);
    if skiff.shade.is_some() {
        let candle = sprites::CANDLE.at(pen.at).scaled(spacing * 1.15);
        draw_slots(pen, candle, skiff.candles, spacing * 0.9);
    }
}

fn draw_slots(pen: &mut StatusPen, icon: SpriteInstance, filled: u8, spacing: f32) {
    for slot in 0..2 {
        let (tint, opacity) = if slot < filled { (Colour::WHITE, 1.0) } else { (MUTED, 0.22) };
        pen.icon(icon.tinted(tint).faded(opacity), spacing);
    }
}

pub fn boats_width(pen: &StatusPen, words: &Words, now: &Snapshot) -> f32 {
    match now.status.boats {
        None => BOAT + SPACE + pen.measure(SMALL, &words.any_boats),
        Some(_) if now.skiffs().count() > 1 => 0.0,
        Some(_) => BOAT * f32::from(BOATS_DRAWN),
    }
}

/// They stand at the right of their room.
pub fn draw_boats(pen: &mut StatusPen, words: &Words, boats: Option<u8>) {
    let boat = sprites::SKIFF_BADGE.at(pen.at).scaled(0.68);
    let counted = |pen: &mut StatusPen, size: f32, count: &dyn std::fmt::Display| {
        pen.at.x = pen.end - pen.measure(size, count) - SPACE - BOAT;
        pen.icon(boat, BOAT);
        pen.at.x += SPACE;
        pen.write(size, PARCHMENT, count);
    };
    match boats {
        Some(boats @ ..=BOATS_DRAWN) if pen.has_room(BOAT * f32::from(BOATS_DRAWN)) => {
            pen.at.x = pen.end - BOAT * f32::from(boats);
            (0..boats).for_each(|_| pen.icon(boat, BOAT));
        }
        Some(boats) => counted(pen, MEDIUM, &boats),
        None if pen.has_room(BOAT + SPACE + pen.measure(SMALL, &words.any_boats)) => {
            counted(pen, SMALL, &words.any_boats)
        }
        None => counted(pen, MEDIUM, &'∞'),
    }
}
