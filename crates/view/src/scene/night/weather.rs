//! The weather, which goes over the town and under every boat and hunter.

use skiffwick_core::night::Weather;
use skiffwick_render::Colour;
use skiffwick_render::theme::{FOAM, NIGHT};

use crate::scene::district_frame::DistrictFrame;
use crate::scene::fall::{Fall, RAIN};
use crate::scene::space::{Heading, xy};
use crate::scene::sprite::{SpriteSpec, sprite_table};
use crate::scene::world_canvas::WorldCanvas;
use crate::scene::{goals, sprites};

sprite_table! {
    FLAKE = "sky/flake", 0.36, 1;
    LEAF = "sky/leaf", 0.5, 1;
    GUST = "sky/gust", 2.4, 1;
    GLINT = "effect/spark", 0.4, 1;
    RIME = "sky/rime", 2.6, 4;
    MOON = "weather/full-moon", 1.6, 1;
    MOONBEAM = "sky/moonbeam", 7.0, 1;
}

const ICE: Colour = Colour::hex(0xcfe9ff);
const MOONLIGHT: Colour = Colour::hex(0xa9c2ff);
const WILLOW: Colour = Colour::hex(0xb4d27a);
const EAST: Heading = Heading(0.0);

const DOWNPOUR: Fall = Fall { count: 170, look: |drop| drop.tinted(FOAM).faded(0.75), ..RAIN };
const SNOW: Fall = Fall {
    sprite: FLAKE,
    count: 80,
    ticks: 170,
    distance: 3.5,
    way: Heading(0.27),
    sway: 0.3,
    look: |flake| flake.faded(0.9),
};
const LEAVES: Fall = Fall {
    sprite: LEAF,
    count: 22,
    ticks: 64,
    distance: 9.0,
    way: EAST,
    sway: 0.35,
    look: |leaf| leaf.tinted(WILLOW),
};
const GUSTS: Fall = Fall {
    sprite: GUST,
    count: 14,
    ticks: 46,
    distance: 9.0,
    way: EAST,
    sway: 0.0,
    look: |gust| gust.tinted(FOAM).faded(0.5),
};
const GLINTS: Fall = Fall {
    sprite: GLINT,
    count: 36,
    ticks: 110,
    distance: 0.0,
    way: EAST,
    sway: 0.0,
    look: |glint| glint.tinted(ICE).faded(0.8),
};

/// What a district preloads: the things that its weather does not show from the first frame.
pub fn sprites_of(weather: Weather) -> &'static [SpriteSpec] {
    match weather {
        Weather::ShootingStars => super::lights::ALL,
        Weather::Gale => &[LEAF, GUST],
        _ => &[],
    }
}

/// Mist, fireflies and stars are entities, and are drawn as such.
pub fn draw(canvas: &mut WorldCanvas, frame: DistrictFrame) {
    match frame.weather {
        Weather::Clear | Weather::Mist | Weather::ShootingStars | Weather::Fireflies => {}
        Weather::Thunder => goals::draw_storm(canvas, frame),
        Weather::Rain => {
            tint(canvas, NIGHT.opacity(0.12));
            DOWNPOUR.draw(canvas);
        }
        Weather::Snow => {
            tint(canvas, ICE.opacity(0.06));
            SNOW.draw(canvas);
        }
        Weather::Gale => [GUSTS, LEAVES].iter().for_each(|fall| fall.draw(canvas)),
        Weather::Frost => {
            tint(canvas, ICE.opacity(0.07));
            draw_rime(canvas);
            GLINTS.draw(canvas);
        }
        Weather::FullMoon => draw_moonlight(canvas),
    }
}

fn tint(canvas: &mut WorldCanvas, colour: Colour) {
    let (from, to) = canvas.view();
    if !canvas.accessibility.high_contrast {
        canvas.fill(from, to, colour);
    }
}

/// Ferns grow in from every edge of the view, as on a window.
fn draw_rime(canvas: &mut WorldCanvas) {
    const FERNS_A_SIDE: u8 = 6;
    const INSET: f32 = 0.9;
    let (from, to) = canvas.view();
    for fern in 0..FERNS_A_SIDE * u8::from(!canvas.accessibility.high_contrast) {
        let at = from + (to - from) * ((f32::from(fern) + 0.5) / f32::from(FERNS_A_SIDE));
        let inset = INSET - 0.5 * f32::from(fern % 2);
        let roots = [
            xy(from.x + inset, at.y),
            xy(at.x, from.y + inset),
            xy(to.x - inset, at.y),
            xy(at.x, to.y - inset),
        ];
        for (turns, root) in [0.0, 0.25, 0.5, 0.75].into_iter().zip(roots) {
            canvas.draw(RIME.at(root).facing(Heading(turns)).tinted(ICE).faded(0.5));
        }
    }
}

fn draw_moonlight(canvas: &mut WorldCanvas) {
    let (from, to) = canvas.view();
    tint(canvas, MOONLIGHT.opacity(0.05));
    let across = |x: f32, y: f32| from + xy((to.x - from.x) * x, (to.y - from.y) * y);
    for (x, y) in [(0.2, 0.3), (0.5, 0.65), (0.8, 0.3)] {
        canvas.draw(MOONBEAM.at(across(x, y)).glowing(MOONLIGHT).faded(0.8));
    }
    let moon = xy(to.x - 1.0, from.y + 1.0);
    canvas.draw(sprites::GLOW.at(moon).glowing(MOONLIGHT).scaled(4.5).faded(0.6));
    canvas.draw(MOON.at(moon));
}
