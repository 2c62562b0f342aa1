//! What belongs to a cell and yet moves: lanterns, bells, currents, reeds and flotsam.

use skiffwick_core::maze::{Cell, Direction, Tile};
use skiffwick_core::snapshot::{FlotsamKind, Snapshot};

use super::easel::Easel;
use super::moment::{Scatter, arch, mix, ramp};
use super::space::{Heading, Vector, up, xy};
use super::sprites::{self, frame};
use skiffwick_render::theme::FOAM;

/// The surface itself, which lies under wakes and warnings.
pub fn draw_water(easel: &mut Easel, cell: Cell, tile: Tile) {
    match tile {
        Tile::Quay | Tile::Burrow | Tile::Reeds => {}
        Tile::Current(way) => draw_current(easel, cell, way),
        _ => draw_glint(easel, cell, 0.3),
    }
}

/// Now and then, moonlight catches a ripple in one corner of a cell.
pub fn draw_glint(easel: &mut Easel, cell: Cell, brightness: f32) {
    const PERIOD: u32 = 960;
    const SHARE_SHOWN: f32 = 0.15;
    if easel.look.reduced_motion || easel.look.high_contrast {
        return;
    }
    let mut scatter = Scatter::of(cell);
    let life = easel.now.staggered(16, scatter.roll()).cycle(PERIOD) / SHARE_SHOWN;
    if life < 1.0 {
        let side = scatter.between(-1.0, 1.0).signum();
        let place = xy(scatter.between(-0.2, 0.1) + 0.12 * life, 0.31 * side);
        easel.put(
            sprites::GLINT.at(cell).shifted(place).tinted(FOAM).faded(brightness * arch(life)),
        );
    }
}

fn draw_current(easel: &mut Easel, cell: Cell, way: Direction) {
    // One stream keeps one clock, so that its chevrons pass unbroken from cell to cell.
    let stream = u32::from(if way.is_horizontal() { cell.y } else { cell.x });
    let flow = easel.sway(easel.now.staggered(3, stream).cycle(36));
    let opacity = if easel.look.high_contrast { 0.95 } else { 0.6 };
    for along in [flow * 0.5 - 0.4, flow * 0.5 + 0.1] {
        let chevron = sprites::CURRENT.at(cell).facing(way).tinted(FOAM).faded(opacity);
        easel.put(chevron.shifted(Heading::from(way).ahead(along - 0.05)));
    }
}

pub fn draw_pickup(easel: &mut Easel, cell: Cell, tile: Tile, now: &Snapshot) {
    let clock = easel.now.staggered(10, Scatter::of(cell).roll());
    match tile {
        Tile::Lantern if now.spent.contains(cell) => {
            let gutters = easel.sway(clock.cycle(300)) > 0.9;
            easel.put(sprites::LANTERN_LIT.at(cell).faded(if gutters { 0.8 } else { 1.0 }));
        }
        Tile::Lantern => {
            let bob = up(if easel.sway(clock.cycle(240)) > 0.5 { 0.03 } else { 0.0 });
            let size = if easel.look.high_contrast { 1.15 } else { 1.0 };
            draw_straggler_ring(easel, cell, now);
            easel.put(sprites::LANTERN_DARK.at(cell).shifted(bob).scaled(size));
        }
        Tile::Bell if !now.spent.contains(cell) => {
            let swing = 0.03 * easel.sway(easel.now.wave(80));
            easel.put(sprites::BELL.at(cell).facing(Heading(swing)).scaled(1.1));
        }
        _ => {}
    }
}

/// The last few dark lanterns call out, so that nobody has to hunt for them in a lit town.
fn draw_straggler_ring(easel: &mut Easel, cell: Cell, now: &Snapshot) {
    const FEW: u32 = 5;
    if now.status.lanterns_left <= FEW {
        easel.pulse(cell.into(), FOAM, 0.8..1.6, 70);
    }
}

/// Stands over whatever is in the cell. A skiff among the stalks sets them shaking.
pub fn draw_reeds(easel: &mut Easel, cell: Cell, is_brushed: bool) {
    use sprites::{REEDS_1, REEDS_2, REEDS_3};
    let gust = u32::from(cell.x) * 9 + u32::from(cell.y) * 5;
    let cycle =
        if is_brushed { easel.now.cycle(20) } else { easel.now.staggered(1, gust).cycle(140) };
    easel.put(frame(&[REEDS_2, REEDS_1, REEDS_2, REEDS_3], easel.sway(cycle)).at(cell));
}

pub fn draw_flotsam(easel: &mut Easel, at: Vector, kind: FlotsamKind, since: u32, until: u32) {
    const SINKING_TICKS: f32 = 120.0;
    let risen = ramp(easel.now.since(since), 0.0, 18.0);
    let sunk = ramp(easel.now.since(until), -SINKING_TICKS, 0.0);
    easel.put(sprites::SHADE.at(at).faded(1.0 - sunk));
    easel.pulse(at, FOAM, 0.8..1.4, 80);
    let bob = easel.sway(easel.now.wave(if sunk > 0.0 { 30 } else { 80 }));
    let lift = up(0.3 * arch(risen) + 0.03 * bob - 0.1 * sunk);
    let thing = sprites::flotsam(kind).at(at).shifted(lift).scaled(1.15).faded(1.0 - 0.75 * sunk);
    if risen < 1.0 || sunk > 0.0 {
        easel.put(thing.grown(mix(0.5, 1.0, risen) - 0.4 * sunk));
    } else {
        easel.put(thing.facing(Heading(0.025 * easel.sway(easel.now.wave(130)))));
    }
}
