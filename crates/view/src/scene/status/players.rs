//! The right of the status line: what each skiff has, and how many boats are left.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{SkiffPose, Snapshot};
use skiffwick_render::{Align, Colour};

use super::pen::{MEDIUM, SMALL, StatusPen};
use crate::players::MAX_PLAYERS;
use crate::scene::boat_sprites::BoatSprites;
use crate::scene::space::{Vector, xy};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldTextStyle;
use skiffwick_render::theme::{EMBER, INK, MUTED, PANEL, PARCHMENT, TEAL};

/// Boats beyond this many are counted, not drawn.
const BOATS_DRAWN: u8 = 3;

/// The width that [`draw_players`] needs, in units. One player takes as much as two.
pub fn width(now: &Snapshot) -> f32 {
    const FOR_TWO: f32 = 9.0;
    const FOR_EACH_MORE: f32 = 3.7;
    FOR_TWO + FOR_EACH_MORE * (now.skiffs().count().clamp(2, MAX_PLAYERS) - 2) as f32
}

pub fn draw_players(pen: &mut StatusPen, now: &Snapshot) {
    let end = pen.at.x + width(now);
    let is_shared = now.skiffs().count() > 1;
    for (_, &skiff) in now.skiffs().take(MAX_PLAYERS) {
        if is_shared {
            pen.icon(BoatSprites::of(skiff.player).head(Direction::Down), 1.1, 0.75);
            pen.column(0.75, |pen| draw_streak(pen, skiff));
            pen.column(0.75, |pen| draw_sight(pen, skiff, false));
            pen.column(1.45, |pen| draw_bells(pen, skiff, 0.48));
        } else {
            pen.column(2.0, |pen| {
                pen.write(WorldTextStyle::new(SMALL, MUTED), "streak ");
                draw_streak(pen, skiff);
            });
            pen.column(2.6, |pen| draw_sight(pen, skiff, true));
            draw_bells(pen, skiff, 0.62);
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
    let (eye, word, colour) = match skiff.seen {
        true => (sprites::MARK_SEEN, "SEEN", INK),
        false => (sprites::MARK_HIDDEN, "hidden", TEAL),
    };
    if has_label {
        let backing = if skiff.seen { EMBER } else { PANEL };
        pen.canvas.pill(pen.at + xy(0.0, -0.34), pen.at + xy(2.4, 0.34), backing);
        pen.at.x += 0.14;
    }
    pen.icon(eye, if has_label { 0.72 } else { 0.9 }, 0.68);
    if has_label {
        pen.write(WorldTextStyle::new(0.42, colour), word);
    }
}

fn draw_bells(pen: &mut StatusPen, skiff: SkiffPose, spacing: f32) {
    for slot in 0..2 {
        let (tint, opacity) = if slot < skiff.bells { (Colour::WHITE, 1.0) } else { (MUTED, 0.22) };
        let bell = sprites::BELL.at(pen.at + xy(0.3, 0.0)).scaled(spacing * 1.6);
        pen.canvas.draw(bell.tinted(tint).faded(opacity));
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
