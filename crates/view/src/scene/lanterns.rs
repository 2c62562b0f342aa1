//! A lantern and the water round it: dark, freshly lit and still safe, or lit.

use skiffwick_core::maze::{Cell, Tile};
use skiffwick_render::Colour;
use skiffwick_render::theme::FOAM;

use super::cosmetic_rng::CosmeticRng;
use super::space::up;
use super::sprite::frame;
use super::sprites;
use super::time::ramp;
use super::world_canvas::WorldCanvas;
use crate::town::CATCHING_TICKS;

/// Added to dark water. A new flame burns blue before it catches.
const FRESH_LIGHT: Colour = Colour::hex(0x062e38);
const SHIMMER: Colour = Colour::hex(0xfff0c0);
/// The last few dark lanterns pulse, so that they are easy to find in a lit town.
pub const FEW: u32 = 5;

/// The light on the water, which lies under wakes. `fresh_for` is in ticks.
pub fn draw_light(canvas: &mut WorldCanvas, cell: Cell, fresh_for: u32) {
    use sprites::{SHIMMER_1, SHIMMER_2, SHIMMER_3, SHIMMER_4};
    if fresh_for > 0 {
        canvas.draw(sprites::FRESH_LIGHT.at(cell).glowing(FRESH_LIGHT).faded(freshness(fresh_for)));
    } else if !canvas.accessibility.high_contrast {
        let mut rng = CosmeticRng::of(cell);
        let cycle = canvas.motion(canvas.time.staggered(22, rng.roll()).cycle(88));
        let frames = [SHIMMER_1, SHIMMER_2, SHIMMER_3, SHIMMER_4];
        let glints = frame(&frames, cycle + rng.between(0.0, 1.0));
        canvas.draw(glints.at(cell).tinted(SHIMMER).faded(0.6));
    }
}

pub fn draw_lit(canvas: &mut WorldCanvas, cell: Cell, tile: Tile, fresh_for: u32) {
    let freshness = freshness(fresh_for);
    let lit = if tile == Tile::StringLantern { sprites::STRING_LIT } else { sprites::LANTERN_LIT };
    canvas.draw(lit.at(cell).faded(2.0 - 2.0 * freshness));
    canvas.draw(sprites::LANTERN_FRESH.at(cell).faded(freshness));
}

pub fn draw_dark(canvas: &mut WorldCanvas, cell: Cell, tile: Tile, is_one_of_few: bool) {
    let clock = canvas.time.staggered(10, CosmeticRng::of(cell).roll());
    let bob = up(if canvas.motion(clock.cycle(240)) > 0.5 { 0.03 } else { 0.0 });
    let size = if canvas.accessibility.high_contrast { 1.15 } else { 1.0 };
    if is_one_of_few {
        canvas.pulse(cell.into(), FOAM, 0.8..1.6, 70);
    }
    let dark =
        if tile == Tile::StringLantern { sprites::STRING_DARK } else { sprites::LANTERN_DARK };
    canvas.draw(dark.at(cell).shifted(bob).scaled(size));
}

/// 1 for a new flame, falling to 0 as it catches.
fn freshness(fresh_for: u32) -> f32 {
    ramp(fresh_for as f32, 0.0, CATCHING_TICKS as f32)
}
