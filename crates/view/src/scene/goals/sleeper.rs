//! Old Whiskers in his basin, inside a ring that fills as he grows restless.

use skiffwick_render::theme::{DANGER, EMBER, PARCHMENT, TEAL};

use crate::scene::district_frame::DistrictFrame;
use crate::scene::marks::draw_dotted_circle;
use crate::scene::space::{Vector, up, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::time::mix;
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{meter, sprites};

sprite_table! {
    ASLEEP = "set-piece/whiskers-asleep", 3.0, 1;
    AWAKE = "set-piece/whiskers-awake", 3.0, 1;
    STIRRING = "set-piece/whiskers-stirring", 3.0, 1;
}

/// Percentages of unrest.
const UNEASY: u8 = 50;
const ABOUT_TO_WAKE: u8 = 74;

pub fn draw(
    canvas: &mut WorldCanvas,
    frame: DistrictFrame,
    at: Vector,
    unrest: u8,
    is_awake: bool,
) {
    let (look, colour, sign) = match unrest {
        _ if is_awake => (AWAKE, DANGER, sprites::MARK_ROUSED),
        ABOUT_TO_WAKE.. => (STIRRING, DANGER, sprites::MARK_STARTLED),
        UNEASY.. => (STIRRING, EMBER, sprites::MARK_SEARCHING),
        _ => (ASLEEP, TEAL, sprites::MARK_DROWSY),
    };
    if is_awake {
        draw_bellow(canvas, at);
    }
    let tremble = if colour == DANGER { 0.04 * canvas.motion(canvas.time.wave(8)) } else { 0.0 };
    canvas.draw(look.at(at).shifted(xy(tremble, 0.0)));
    let fullness = if is_awake { 1.0 } else { f32::from(unrest) / 100.0 };
    meter::draw(canvas, sprites::METER_TRACK.at(at).scaled(2.05), fullness, colour);
    let bob = up(0.06 * canvas.motion(canvas.time.wave(120)));
    canvas.draw(sign.at(at).shifted(xy(0.8, -0.8) + bob).scaled(1.5));

    // He is often far from where the player is looking.
    for (_, skiff) in frame.skiffs().filter(|_| unrest >= UNEASY && !is_awake) {
        let at = canvas.nearest_in_view(skiff.at + xy(-1.15, -1.15), 0.6);
        canvas.draw(look.at(at).scaled(0.3));
        meter::draw(canvas, sprites::METER_TRACK.at(at).scaled(0.6), fullness, colour);
    }
}

fn draw_bellow(canvas: &mut WorldCanvas, at: Vector) {
    for ring in [0.0, 0.5] {
        let spread = (canvas.motion(canvas.time.cycle(80)) + ring + 0.1).fract();
        draw_dotted_circle(canvas, at, mix(1.6, 9.0, spread), 64, PARCHMENT.opacity(1.0 - spread));
    }
}
