//! The pictures of cells, on the map and on the brushes' buttons.

use skiffwick_core::maze::Tile;
use skiffwick_render::theme::FOAM;
use skiffwick_render::{Canvas, Rect, Sprite};
use skiffwick_view::scene::skiff_portrait;

use crate::model::Brush;

/// Draws what `Town` leaves out of a cell because it is animated in play.
pub fn tile_icon(canvas: &mut Canvas, tile: Tile, cell: Rect) {
    let (sprite, tenths) = match tile {
        Tile::Quay | Tile::Water => return,
        Tile::Start => return skiff_portrait(canvas, 0, cell.inset(-cell.width / 4), 0),
        Tile::Lantern => (Sprite::named("lantern/lit"), 8),
        Tile::Gate => (Sprite::named("gate/beacon-1"), 10),
        Tile::Bell => (Sprite::named("bell/bell"), 10),
        Tile::Burrow => (Sprite::named("mark/eyes"), 6),
        Tile::Reeds => (Sprite::named("water/reeds-2"), 11),
        Tile::Current(direction) => {
            (Sprite::named("water/current").quarter_turns(direction as i32).tint(FOAM), 7)
        }
        _ => return,
    };
    canvas.sprite(sprite, cell.centre_x(), cell.centre_y(), cell.width * tenths / 10);
}

pub fn brush(canvas: &mut Canvas, brush: Brush, square: Rect) {
    let (ground, tile) = match brush {
        Brush::Tile(Tile::Quay) => ("workshop/quay", None),
        Brush::Tile(Tile::Gate) => ("workshop/gate", None),
        Brush::Tile(Tile::Burrow) => ("workshop/burrow", Some(Tile::Burrow)),
        Brush::Tile(tile) => ("workshop/water", Some(tile)),
        Brush::OnlyStart => ("workshop/water", Some(Tile::Start)),
        Brush::Wall { .. } => ("workshop/wall", None),
    };
    canvas.sprite_in(ground, square);
    if let Some(tile) = tile {
        tile_icon(canvas, tile, square);
    }
}
