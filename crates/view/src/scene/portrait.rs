//! One character by itself, swimming on the spot, for menus.

use skiffwick_core::district::HunterKind;
use skiffwick_core::night::Boat;
use skiffwick_render::{Canvas, Rect};

use super::animation::Body;
use super::boat_sprites::BoatSprites;
use super::space::xy;
use super::time::FrameTime;
use super::world_canvas::WorldCanvas;
use super::{hunters, skiff};
use skiffwick_render::theme::Accessibility;

/// The cells across and down that the largest character needs.
const MAX_SIZE: (f32, f32) = (1.7, 1.25);
const STROKE_TICKS: u32 = 48;

/// Fits a hunter's icon in `rect`. It moves as `tick` advances.
pub fn hunter_portrait(canvas: &mut Canvas, kind: HunterKind, rect: Rect, tick: u32) {
    let (mut canvas, body) = centred_in(canvas, rect, tick);
    hunters::view_of(kind).draw_portrait(&mut canvas, body);
}

/// Fits a player's skiff in `rect`.
pub fn skiff_portrait(canvas: &mut Canvas, player: u8, boat: Boat, rect: Rect, tick: u32) {
    let (mut canvas, mut body) = centred_in(canvas, rect, tick);
    body.at.x += 0.15;
    skiff::draw(&mut canvas, body, BoatSprites::of(player).in_boat(boat));
}

fn centred_in<'a, 'b>(
    canvas: &'a mut Canvas<'b>,
    rect: Rect,
    tick: u32,
) -> (WorldCanvas<'a, 'b>, Body) {
    let (width, height) = (rect.width as f32, rect.height as f32);
    let cell = (width / MAX_SIZE.0).min(height / MAX_SIZE.1).floor().max(1.0);
    let time = FrameTime { tick, between: 0.0 };
    let at = xy(width, height) * (0.5 / cell);
    let body = Body { at, stroke: time.cycle(STROKE_TICKS), opacity: 1.0, ..Body::default() };
    let bounds = canvas.area();
    (WorldCanvas::new(canvas, bounds, time, Accessibility::default()).over(rect, cell as i32), body)
}
