//! The storm: rain, a gloom and a sign that warn of lightning, and one soft swell of light.

use skiffwick_render::Colour;
use skiffwick_render::theme::NIGHT;

use crate::scene::district_frame::DistrictFrame;
use crate::scene::fall::RAIN;
use crate::scene::space::{up, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;

sprite_table! {
    THUNDER = "set-piece/thunder", 1.1, 1;
}

const GLARE: Colour = Colour::hex(0xa8c4ff);

/// The town lights the water for lightning. This is only the sky.
pub fn draw_weather(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    let (from, to) = canvas.view();
    canvas.fill(from, to, NIGHT.opacity(0.3 * frame.moments.gloom));
    canvas.fill(from, to, GLARE.opacity(canvas.motion(0.14 * frame.moments.glare)));
    RAIN.draw(canvas);
}

/// Beside each skiff, where the player is looking.
pub fn draw_warning(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    let bob = up(0.06 * canvas.motion(canvas.time.wave(30)));
    for (_, skiff) in frame.skiffs() {
        let at = canvas.nearest_in_view(skiff.at + xy(-1.1, -1.1), 0.6);
        canvas.draw(THUNDER.at(at).shifted(bob));
    }
}
