//! A bank of fog, as rows of small wisps. The thick ones sway within the circle that hides things,
//! and thin ones drift through it and trail away.

use skiffwick_render::Colour;

use super::cosmetic_rng::CosmeticRng;
use super::space::{Vector, xy};
use super::sprite::SpriteSpec;
use super::sprites::{MIST_1, MIST_2, MIST_3, MIST_TRAIL};
use super::time::{arch, mix, sine};
use super::world_canvas::WorldCanvas;

const MIST: Colour = Colour::hex(0xc4dde6);
/// Of a bank whose wisps are their own size. The other lengths here are in cells of that bank.
const DRAWN_RADIUS: f32 = 2.5;
/// A damaged replay may ask for any size.
const LARGEST_RADIUS: f32 = 10.0;
/// Above the middle row, and below it.
const ROWS: i8 = 4;
const ROW_GAP: f32 = 0.54;
const WISP_GAP: f32 = 1.25;
/// From the middle of a wisp to where it looks to end.
const WISP_REACH: f32 = 0.85;
const TRAILS: u8 = 6;

/// `radius` is in cells. `number` gives each bank a shape of its own.
pub fn draw(canvas: &mut WorldCanvas, at: Vector, radius: f32, number: usize) {
    let scale = radius.clamp(0.0, LARGEST_RADIUS) / DRAWN_RADIUS;
    if !canvas.may_show(at, 2.0 * DRAWN_RADIUS * scale) {
        return;
    }
    let mut rng = CosmeticRng::new(number as u32);
    let is_plain = canvas.accessibility.high_contrast;
    let [sway, drift] = [540, 900].map(|period| canvas.motion(canvas.time.cycle(period)));
    let mut draw_wisp = |spec: SpriteSpec, offset: Vector, opacity| {
        canvas.draw(spec.at(at).shifted(offset * scale).scaled(scale).tinted(MIST).faded(opacity));
    };
    for y in (-ROWS..=ROWS).map(|row| f32::from(row) * ROW_GAP) {
        let reach = half_width(y) - WISP_REACH;
        let gaps = (2.0 * reach / WISP_GAP).ceil();
        // Rows sway out of step, which tears the edge.
        let shift = if is_plain { 0.0 } else { 0.25 * sine(sway + rng.between(0.0, 1.0)) };
        for step in 0..=gaps as u8 {
            let spec = [MIST_1, MIST_2, MIST_3][rng.roll() as usize % 3];
            let x = mix(-reach, reach, f32::from(step) / gaps) + shift;
            draw_wisp(spec, xy(x, y + rng.between(-0.12, 0.12)), rng.between(0.34, 0.48));
        }
    }
    for trail in (0..TRAILS).filter(|_| !is_plain) {
        let y = mix(-2.3, 2.3, (f32::from(trail) + rng.between(0.0, 1.0)) / f32::from(TRAILS));
        let gone = (drift + rng.between(0.0, 1.0)).fract();
        let x = (half_width(y) + 1.2) * mix(-1.0, 1.0, gone);
        draw_wisp(MIST_TRAIL, xy(x, y), 0.5 * arch(gone));
    }
}

/// Of the bank, this far below its middle.
fn half_width(y: f32) -> f32 {
    (DRAWN_RADIUS.powi(2) - y.powi(2)).sqrt()
}
