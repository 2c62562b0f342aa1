//! The lane down which a pike is about to charge.

use skiffwick_core::maze::Direction;
use skiffwick_render::Colour;

use super::view::Waters;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprites;
use crate::scene::world_canvas::WorldCanvas;

pub const LANE_COLOUR: Colour = Colour::hex(0xa00c14);

/// Marks every cell that a charge will cross. The marks brighten outwards as `spread` goes to 1.
pub fn draw_lane(
    canvas: &mut WorldCanvas,
    waters: Waters,
    from: Vector,
    way: Direction,
    spread: f32,
    opacity: f32,
) {
    /// A longer lane runs off any screen, or loops through a culvert.
    const MAX_CELLS: usize = 64;
    let onward = |&cell: &_| waters.onward(cell, way);
    let lane = std::iter::successors(Some(from.cell()), onward).skip(1).take(MAX_CELLS);
    let half_size = if way.is_horizontal() { xy(0.5, 0.36) } else { xy(0.36, 0.5) };
    for (steps, cell) in lane.enumerate() {
        let opacity = opacity * (0.5 + spread * 4.0 - steps as f32 * 0.15).clamp(0.4, 1.0);
        let centre = Vector::from(cell);
        canvas.fill(centre - half_size, centre + half_size, LANE_COLOUR.opacity(0.65 * opacity));
        let chevron = sprites::MARK_LANE.at(cell).facing(way).faded(opacity);
        canvas.draw(chevron.shifted(Heading::from(way).ahead(-0.5)));
    }
}
