//! The last lantern: light surges out along the canals, and bells swing over the roofs.

use skiffwick_core::maze::{Cell, Tile};
use skiffwick_render::theme::GOLD;

use super::cosmetic_rng::CosmeticRng;
use super::space::{Heading, Vector, up};
use super::sprites;
use super::time::{arch, ease_out, mix, ramp, sine};
use super::world_canvas::WorldCanvas;

/// Cells a tick.
const SPEED: f32 = 0.45;
/// Each stroke of the bells sends out one wave. They are well under three to the second.
const STROKES: f32 = 3.0;
const STROKE_TICKS: f32 = 48.0;
const WAVE_TICKS: f32 = 16.0;
/// One bell hangs somewhere in each square of this many cells a side, if that cell is quay.
const BELL_SPACING: u16 = 3;

/// Where and when the last lantern was lit.
#[derive(Clone, Copy, Debug)]
pub struct Peal {
    pub from: Vector,
    pub since: u32,
}

impl Peal {
    pub fn draw(self, canvas: &mut WorldCanvas, cell: Cell, tile: Tile) {
        let delay = canvas.motion((Vector::from(cell) - self.from).length() / SPEED);
        let age = canvas.time.since(self.since) - delay;
        if !(0.0..STROKES * STROKE_TICKS).contains(&age) {
            return;
        }
        if tile.is_lantern() {
            let crest = arch(ramp(age % STROKE_TICKS, 0.0, WAVE_TICKS));
            let strength = mix(0.5, 0.2, age / (STROKES * STROKE_TICKS));
            let surge = sprites::GLOW.at(cell).glowing(GOLD).scaled(2.4);
            canvas.draw(surge.faded(canvas.motion(crest * strength)));
        } else if tile == Tile::Quay && has_bell(cell) {
            draw_bell(canvas, cell, age);
        }
    }
}

fn has_bell(cell: Cell) -> bool {
    let mut rng = CosmeticRng::of(Cell::new(cell.x / BELL_SPACING, cell.y / BELL_SPACING));
    let mut is_chosen =
        |place: u16| rng.roll() % u32::from(BELL_SPACING) == u32::from(place % BELL_SPACING);
    is_chosen(cell.x) && is_chosen(cell.y)
}

fn draw_bell(canvas: &mut WorldCanvas, cell: Cell, age: f32) {
    let end = STROKES * STROKE_TICKS;
    let risen = ease_out(ramp(age, 0.0, 10.0));
    let opacity = risen * (1.0 - ramp(age, end - 30.0, end));
    let spread = age % STROKE_TICKS / STROKE_TICKS;
    let ring = sprites::RING.at(cell).tinted(GOLD).grown(mix(0.8, 2.2, ease_out(spread)));
    canvas.draw(ring.faded(canvas.motion(0.6 * opacity * (1.0 - spread))));
    let swing = Heading(canvas.motion(0.07 * sine(age / STROKE_TICKS)));
    let bell = sprites::TOWN_BELL.at(cell).shifted(up(canvas.motion(0.3 * (risen - 1.0))));
    canvas.draw(bell.facing(swing).faded(opacity));
}
