//! The edge of the quay.
//!
//! A tile of shore is centred where four cells meet. Seen that way, every coastline is made of just
//! four drawings, turned: a straight edge, a corner of land, a corner of water, and dry ground.

use skiffwick_render::Colour;

use super::style::WardStyle;
use super::terrain::{GridPos, Terrain};
use super::town_sprite::{ART_CELL, PaintLayer, TownSprite};

/// The same drawing, darkened and moved, makes the quay's wall and the shadow that it casts.
struct ShoreLayer {
    layer: PaintLayer,
    right: i32,
    down: i32,
    tint: Colour,
}

const GROUND: ShoreLayer =
    ShoreLayer { layer: PaintLayer::Ground, right: 0, down: -4, tint: Colour::WHITE };
const WALL: ShoreLayer =
    ShoreLayer { layer: PaintLayer::QuayWall, right: 0, down: 9, tint: Colour::hex(0x7a7076) };
const SHADOW: ShoreLayer =
    ShoreLayer { layer: PaintLayer::Shadow, right: 7, down: 20, tint: Colour::BLACK.opacity(0.3) };

/// Adds the shore round the top left corner of `pos`.
pub fn plan(terrain: &Terrain, style: &WardStyle, pos: GridPos, sprites: &mut Vec<TownSprite>) {
    let mut land = pos.around_corner().map(|pos| terrain.is_land(pos));
    let folder = if style.high_contrast { "plain" } else { style.folder };
    let mut add = |shape: &str, quarter_turns, copies: &[ShoreLayer]| {
        sprites.extend(copies.iter().map(|copy| {
            let sprite = TownSprite::new(copy.layer, format_args!("{folder}/shore-{shape}"), pos)
                .shifted(copy.right - ART_CELL / 2, copy.down - ART_CELL / 2)
                .tinted(copy.tint);
            TownSprite { quarter_turns, ..sprite }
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
