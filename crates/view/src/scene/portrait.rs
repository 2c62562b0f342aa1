//! One character by itself, swimming on the spot, for menus.

use skiffwick_core::district::HunterKind;
use skiffwick_core::snapshot::HunterState;
use skiffwick_render::{Canvas, Rect};

use super::easel::Easel;
use super::moment::Moment;
use super::motion::Body;
use super::space::xy;
use super::{creatures, skiff};
use skiffwick_render::theme::Accessibility;

/// The cells across and down that the largest character needs.
const ROOM: (f32, f32) = (1.7, 1.25);
const STROKE_TICKS: u32 = 48;

/// Fits a hunter in `rect`. It moves as `tick` advances.
pub fn portrait(canvas: &mut Canvas, kind: HunterKind, rect: Rect, tick: u32) {
    let (mut easel, mut body) = sit(canvas, rect, tick);
    if kind == HunterKind::Heron {
        body.at.y += 0.38;
    }
    creatures::draw_awake(&mut easel, body, kind, HunterState::Prowling);
}

pub fn skiff_portrait(canvas: &mut Canvas, player: u8, rect: Rect, tick: u32) {
    let (mut easel, mut body) = sit(canvas, rect, tick);
    body.at.x += 0.15;
    skiff::draw(&mut easel, body, player);
}

fn sit<'a, 'b>(canvas: &'a mut Canvas<'b>, rect: Rect, tick: u32) -> (Easel<'a, 'b>, Body) {
    let (width, height) = (rect.width as f32, rect.height as f32);
    let cell = (width / ROOM.0).min(height / ROOM.1).floor().max(1.0);
    let now = Moment { tick, between: 0.0 };
    let at = xy(width, height) * (0.5 / cell);
    let body = Body { at, stroke: now.cycle(STROKE_TICKS), opacity: 1.0, ..Body::default() };
    let bounds = canvas.area();
    (Easel::new(canvas, bounds, now, Accessibility::default()).over(rect, cell as i32), body)
}
