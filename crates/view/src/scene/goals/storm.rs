//! The storm: rain, a gloom and a sign that warn of lightning, and one soft swell of light.

use skiffwick_render::Colour;
use skiffwick_render::theme::{FOAM, NIGHT};

use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::district_frame::DistrictFrame;
use crate::scene::space::{Heading, up, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::arch;
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    RAIN = "set-piece/rain", 1.0, 16;
    THUNDER = "set-piece/thunder", 1.1, 1;
}

const GLARE: Colour = Colour::hex(0xa8c4ff);

/// The town lights the water for lightning. This is only the sky.
pub fn draw_weather(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    let (from, to) = canvas.view();
    canvas.fill(from, to, NIGHT.opacity(0.3 * frame.moments.gloom));
    canvas.fill(from, to, GLARE.opacity(canvas.motion(0.14 * frame.moments.glare)));
    if !canvas.accessibility.reduced_motion && !canvas.accessibility.high_contrast {
        draw_rain(canvas);
    }
}

/// Beside each skiff, where the player is looking.
pub fn draw_warning(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    let bob = up(0.06 * canvas.motion(canvas.time.wave(30)));
    for (_, skiff) in frame.skiffs() {
        let at = canvas.nearest_in_view(skiff.at + xy(-1.1, -1.1), 0.6);
        canvas.draw(THUNDER.at(at).shifted(bob));
    }
}

fn draw_rain(canvas: &mut WorldCanvas) {
    const DROPS: u32 = 70;
    const FALL_TICKS: u32 = 26;
    const SLANT: Heading = Heading(0.3125);
    let (from, to) = canvas.view();
    for drop in 0..DROPS {
        let tick = canvas.time.tick.wrapping_add(drop * 7);
        let fallen = ((tick % FALL_TICKS) as f32 + canvas.time.between) / FALL_TICKS as f32;
        let mut rng = CosmeticRng::new((tick / FALL_TICKS) << 8 | drop);
        let start = xy(rng.between(from.x, to.x + 1.0), rng.between(from.y - 3.0, to.y));
        let streak = RAIN.at(start + SLANT.ahead(4.0 * fallen)).facing(SLANT);
        canvas.draw(streak.tinted(FOAM).faded(0.4 * arch(fallen)));
    }
}
