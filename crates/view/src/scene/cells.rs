//! The animated contents of cells: bells, currents, reeds and flotsam.

use skiffwick_core::district::Ward;
use skiffwick_core::maze::{Cell, Direction, Tile};
use skiffwick_core::snapshot::FlotsamKind;
use skiffwick_render::Colour;

use super::cosmetic_rng::CosmeticRng;
use super::space::{Heading, Vector, up, xy};
use super::sprite::frame;
use super::sprites;
use super::time::{arch, mix, ramp};
use super::world_canvas::WorldCanvas;
use skiffwick_render::theme::FOAM;

/// The surface itself, which lies under wakes and warnings.
pub fn draw_water(canvas: &mut WorldCanvas, cell: Cell, tile: Tile) {
    match tile {
        Tile::Reeds => {}
        _ if !tile.is_navigable() => {}
        Tile::Current(way) => draw_current(canvas, cell, way),
        _ => draw_glint(canvas, cell, 0.3),
    }
}

/// Now and then, moonlight catches a ripple in one corner of a cell.
pub fn draw_glint(canvas: &mut WorldCanvas, cell: Cell, brightness: f32) {
    const PERIOD: u32 = 960;
    const SHARE_SHOWN: f32 = 0.15;
    if canvas.accessibility.reduced_motion || canvas.accessibility.high_contrast {
        return;
    }
    let mut rng = CosmeticRng::of(cell);
    let life = canvas.time.staggered(16, rng.roll()).cycle(PERIOD) / SHARE_SHOWN;
    if life < 1.0 {
        let side = rng.between(-1.0, 1.0).signum();
        let place = xy(rng.between(-0.2, 0.1) + 0.12 * life, 0.31 * side);
        canvas.draw(
            sprites::GLINT.at(cell).shifted(place).tinted(FOAM).faded(brightness * arch(life)),
        );
    }
}

fn draw_current(canvas: &mut WorldCanvas, cell: Cell, way: Direction) {
    // One stream keeps one clock, so that its chevrons pass unbroken from cell to cell.
    let stream = u32::from(if way.is_horizontal() { cell.y } else { cell.x });
    let flow = canvas.motion(canvas.time.staggered(3, stream).cycle(36));
    let opacity = if canvas.accessibility.high_contrast { 0.95 } else { 0.6 };
    for along in [flow * 0.5 - 0.4, flow * 0.5 + 0.1] {
        let chevron = sprites::CURRENT.at(cell).facing(way).tinted(FOAM).faded(opacity);
        canvas.draw(chevron.shifted(Heading::from(way).ahead(along - 0.05)));
    }
}

pub fn draw_bell(canvas: &mut WorldCanvas, cell: Cell) {
    let swing = 0.03 * canvas.motion(canvas.time.wave(80));
    canvas.draw(sprites::BELL.at(cell).facing(Heading(swing)).scaled(1.1));
}

/// Drawn over whatever is in the cell. A skiff among the stalks sets them shaking, and they
/// thin out when `is_parted`, so that whoever is among them stands out.
pub fn draw_reeds(
    canvas: &mut WorldCanvas,
    ward: Ward,
    cell: Cell,
    has_skiff: bool,
    is_parted: bool,
) {
    use sprites::{REEDS_1, REEDS_2, REEDS_3};
    let gust = u32::from(cell.x) * 9 + u32::from(cell.y) * 5;
    let cycle =
        if has_skiff { canvas.time.cycle(20) } else { canvas.time.staggered(1, gust).cycle(140) };
    let stalks = frame(&[REEDS_2, REEDS_1, REEDS_2, REEDS_3], canvas.motion(cycle)).at(cell);
    let tint = match ward {
        Ward::Cisterns => Colour::hex(0x90d0ff),
        Ward::Gardens => Colour::hex(0xffc8e8),
        _ => Colour::WHITE,
    };
    canvas.draw(stalks.tinted(tint).faded(if is_parted { 0.45 } else { 1.0 }));
}

pub fn draw_flotsam(
    canvas: &mut WorldCanvas,
    at: Vector,
    kind: FlotsamKind,
    since: u32,
    until: u32,
) {
    const SINKING_TICKS: f32 = 120.0;
    let risen = ramp(canvas.time.since(since), 0.0, 18.0);
    let sunk = ramp(canvas.time.since(until), -SINKING_TICKS, 0.0);
    canvas.draw(sprites::SHADE.at(at).faded(1.0 - sunk));
    canvas.pulse(at, FOAM, 0.8..1.4, 80);
    let bob = canvas.motion(canvas.time.wave(if sunk > 0.0 { 30 } else { 80 }));
    let lift = up(0.3 * arch(risen) + 0.03 * bob - 0.1 * sunk);
    let item = sprites::flotsam(kind).at(at).shifted(lift).scaled(1.15).faded(1.0 - 0.75 * sunk);
    if risen < 1.0 || sunk > 0.0 {
        canvas.draw(item.grown(mix(0.5, 1.0, risen) - 0.4 * sunk));
    } else {
        canvas.draw(item.facing(Heading(0.025 * canvas.motion(canvas.time.wave(130)))));
    }
}
