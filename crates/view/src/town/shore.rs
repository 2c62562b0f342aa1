//! The edge of the quay.
//!
//! A tile of shore is centred where four cells meet. Seen that way, every coastline is made of just
//! four drawings, turned: a straight edge, a corner of land, a corner of water, and dry ground.

use skiffwick_render::Colour;

use super::piece::{ART_CELL, Coat, Piece};
use super::site::{Site, Spot};
use super::style::Style;

/// The same drawing, darkened and moved, makes the quay's wall and the shadow that it casts.
struct Print {
    coat: Coat,
    right: i32,
    down: i32,
    tint: Colour,
}

const GROUND: Print = Print { coat: Coat::Ground, right: 0, down: -4, tint: Colour::WHITE };
const WALL: Print = Print { coat: Coat::QuayWall, right: 0, down: 9, tint: Colour::hex(0x7a7076) };
const SHADOW: Print =
    Print { coat: Coat::Shadow, right: 7, down: 20, tint: Colour::BLACK.opacity(0.3) };

/// Adds the shore round the top left corner of `spot`.
pub fn plan(site: &Site, style: &Style, spot: Spot, pieces: &mut Vec<Piece>) {
    let mut land = spot.round_corner().map(|spot| site.is_land(spot));
    let folder = if style.high_contrast { "plain" } else { style.folder };
    let mut add = |shape: &str, quarter_turns, prints: &[Print]| {
        pieces.extend(prints.iter().map(|print| {
            let piece = Piece::new(print.coat, format_args!("{folder}/shore-{shape}"), spot)
                .shifted(print.right - ART_CELL / 2, print.down - ART_CELL / 2)
                .tinted(print.tint);
            Piece { quarter_turns, ..piece }
        }));
    };
    if land == [true; 4] {
        return add("inland", 0, &[GROUND]);
    }
    for quarter_turns in 0..4 {
        let shape = match land {
            [true, true, false, false] => Some("edge"),
            [true, false, _, false] => Some("corner"),
            [true, true, false, true] => Some("nook"),
            _ => None,
        };
        if let Some(shape) = shape {
            add(shape, quarter_turns, &[SHADOW, WALL, GROUND]);
        }
        land.rotate_left(1);
    }
}
