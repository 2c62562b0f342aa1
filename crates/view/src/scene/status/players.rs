//! The right of the status line: what each skiff has, and how many boats are left.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{SkiffPose, Snapshot};
use skiffwick_render::{Align, Colour};

use super::pen::{MEDIUM, SMALL, StatusPen};
use crate::players::MAX_PLAYERS;
use crate::scene::boat_sprites::BoatSprites;
use crate::scene::seen::SeenSigns;
use crate::scene::shade::SHADE_COLOUR;
use crate::scene::space::{Vector, xy};
use crate::scene::sprite::SpriteInstance;
use crate::scene::sprites;
use crate::scene::world_canvas::WorldTextStyle;
use skiffwick_render::theme::{EMBER, INK, MUTED, PANEL, PARCHMENT, TEAL};

/// Boats beyond this many are counted, not drawn.
const BOATS_DRAWN: u8 = 3;

/// The width that [`draw_players`] needs, in units.
pub fn width(now: &Snapshot) -> f32 {
    const ALONE: f32 = 9.9;
    const BOAT_COUNT: f32 = 1.6;
    const EACH: f32 = 4.4;
    match now.skiffs().count().min(MAX_PLAYERS) {
        0 | 1 => ALONE,
        players => BOAT_COUNT + EACH * players as f32,
    }
}

pub fn draw_players(pen: &mut StatusPen, now: &Snapshot, seen: SeenSigns) {
    let end = pen.at.x + width(now);
    let is_shared = now.skiffs().count() > 1;
    for skiff in now.skiffs().take(MAX_PLAYERS).map(|(_, &pose)| seen.steadied(pose)) {
        if is_shared {
            pen.icon(BoatSprites::of(skiff.player).head(Direction::Down), 1.1, 0.75);
            pen.column(0.75, |pen| draw_streak(pen, skiff));
            pen.column(0.75, |pen| draw_sight(pen, skiff, false));
            pen.column(2.15, |pen| draw_cargo(pen, skiff, 0.46));
        } else {
            pen.column(2.0, |pen| {
                pen.write(WorldTextStyle::new(SMALL, MUTED), "streak ");
                draw_streak(pen, skiff);
            });
            pen.column(2.6, |pen| draw_sight(pen, skiff, true));
            draw_cargo(pen, skiff, 0.6);
        }
    }
    pen.at.x = end;
    draw_boats(pen, now.status.boats, if is_shared { 1 } else { BOATS_DRAWN });
}

fn draw_streak(pen: &mut StatusPen, skiff: SkiffPose) {
    let colour = if skiff.streak > 1 { EMBER } else { MUTED };
    pen.write(WorldTextStyle::new(MEDIUM, colour), format_args!("×{}", skiff.streak));
}

fn draw_sight(pen: &mut StatusPen, skiff: SkiffPose, has_label: bool) {
    let (eye, word, colour) = match (skiff.seen, skiff.shaded) {
        (true, _) => (sprites::MARK_SEEN, "SEEN", INK),
        (_, true) => (sprites::SHADE_ICON, "shaded", SHADE_COLOUR),
        _ => (sprites::MARK_HIDDEN, "hidden", TEAL),
    };
    if has_label {
        let backing = if skiff.seen { EMBER } else { PANEL };
        pen.canvas.pill(pen.at + xy(0.0, -0.34), pen.at + xy(2.4, 0.34), backing);
        pen.at.x += 0.14;
    }
    pen.icon(eye, if has_label { 0.58 } else { 0.72 } / eye.span, 0.68);
    if has_label {
        pen.write(WorldTextStyle::new(0.42, colour), word);
    }
}

/// Bells, and then candles if the rules that were played by had them.
fn draw_cargo(pen: &mut StatusPen, skiff: SkiffPose, spacing: f32) {
    draw_slots(pen, sprites::BELL.at(pen.at).scaled(spacing * 1.6), skiff.bells, spacing);
    if skiff.shade.is_some() {
        let candle = sprites::CANDLE.at(pen.at).scaled(spacing * 1.15);
        draw_slots(pen, candle, skiff.candles, spacing * 0.9);
    }
}

fn draw_slots(pen: &mut StatusPen, icon: SpriteInstance, filled: u8, spacing: f32) {
    for slot in 0..2 {
        let (tint, opacity) = if slot < filled { (Colour::WHITE, 1.0) } else { (MUTED, 0.22) };
        let icon = SpriteInstance { at: pen.at + xy(0.3, 0.0), ..icon };
        pen.canvas.draw(icon.tinted(tint).faded(opacity));
        pen.at.x += spacing;
    }
}

/// Drawn leftwards from the pen.
fn draw_boats(pen: &mut StatusPen, boats: Option<u8>, most_drawn: u8) {
    let boat = |at: Vector| sprites::SKIFF_BADGE.at(at).scaled(0.68);
    let count = WorldTextStyle::new(MEDIUM, PARCHMENT).aligned(Align::Right);
    match boats {
        Some(boats) if boats <= most_drawn && most_drawn > 1 => {
            for index in 0..boats {
                pen.canvas.draw(boat(pen.at - xy(0.45 + 0.95 * f32::from(index), 0.0)));
            }
            return;
        }
        Some(boats) => pen.write(count, boats),
        None => pen.write(WorldTextStyle { size: SMALL, ..count }, "any"),
    }
    pen.canvas.draw(boat(pen.at - xy(0.55, 0.0)));
}
