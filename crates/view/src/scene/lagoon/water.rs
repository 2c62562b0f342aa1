//! The open water and what it mirrors. None of it matters in play.

use skiffwick_core::maze::Extent;
use skiffwick_render::Colour;
use skiffwick_render::theme::{FOAM, PARCHMENT};

use super::art;
use super::look::{Look, Sky};
use crate::scene::cells::draw_glint;
use crate::scene::cosmetic_rng::CosmeticRng;
use crate::scene::space::{Heading, Vector, xy};
use crate::scene::sprites;
use crate::scene::time::mix;
use crate::scene::world_canvas::WorldCanvas;

pub fn draw(canvas: &mut WorldCanvas, world: Vector, look: Look) {
    const BANDS: u8 = 34;
    for band in 0..BANDS {
        let depth = |band: u8| f32::from(band) / f32::from(BANDS);
        let colour = look.water(depth(band));
        canvas.fill(xy(0.0, world.y * depth(band)), xy(world.x, world.y * depth(band + 1)), colour);
    }
    if canvas.accessibility.high_contrast {
        return;
    }
    let moon = xy(world.x * 0.72, world.y * 0.26);
    draw_sky(canvas, world, moon, look.sky);
    let span = look.shore[0].span;
    for (stretch, spec) in (0..(world.x / span).ceil() as u16).zip(look.shore.iter().cycle()) {
        canvas.draw(spec.at(xy(f32::from(stretch) + 0.5, 0.5) * span));
    }
    draw_sparkle(canvas, world, moon, look.sky);
}

fn draw_sky(canvas: &mut WorldCanvas, world: Vector, moon: Vector, sky: Sky) {
    let place = |across: f32, down: f32| xy(world.x * across, world.y * down);
    let cloud = |across, down| sprites::CLOUD.at(place(across, down)).tinted(FOAM).scaled(6.0);
    match sky {
        Sky::FullMoon => {
            canvas.draw(sprites::MOON.at(moon).scaled(7.0));
            for (across, down) in [(0.6, 0.34), (0.86, 0.22), (0.16, 0.36), (0.38, 0.68)] {
                canvas.draw(cloud(across, down).faded(0.07));
            }
            for at in [place(0.12, 0.8), place(0.52, 0.88), place(0.92, 0.62)] {
                canvas.draw(sprites::SHOAL.at(at).scaled(2.4).faded(0.4));
            }
        }
        Sky::Haze => canvas.draw(sprites::MOON.at(moon).scaled(7.0).faded(0.25)),
        // In the calm water between the bands, which would break it up.
        Sky::Crescent => canvas.draw(art::CRESCENT.at(place(0.2, 0.49)).scaled(5.0)),
        Sky::StormClouds => {
            for (across, down) in [(0.1, 0.3), (0.3, 0.72), (0.74, 0.26), (0.9, 0.6), (0.6, 0.86)] {
                canvas.draw(cloud(across, down).faded(0.06));
                canvas.draw(cloud(across + 0.07, down + 0.05).tinted(Colour::BLACK).faded(0.2));
            }
        }
        Sky::Stars => {}
        Sky::Aurora => {
            for at in [place(0.17, 0.3), place(0.44, 0.36), place(0.8, 0.28)] {
                canvas.draw(art::AURORA.at(at).scaled(11.0));
            }
        }
    }
}

/// Stars, glints and the path of the moon.
fn draw_sparkle(canvas: &mut WorldCanvas, world: Vector, moon: Vector, sky: Sky) {
    let stars_in_twelve = match sky {
        Sky::Haze | Sky::StormClouds => 0,
        Sky::Stars => 3,
        _ => 1,
    };
    for cell in Extent::new(world.x as u16, world.y as u16).cells() {
        let mut rng = CosmeticRng::of(cell);
        let clock = canvas.time.staggered(20, rng.roll());
        let at = Vector::from(cell) + xy(rng.between(-0.4, 0.4), rng.between(-0.4, 0.4));
        let shimmer = 0.7 + 0.3 * canvas.motion(clock.wave(240));
        // The moon lays a path of broken light that widens towards the viewer.
        let below = at.y - moon.y;
        let in_path = 1.0 - (at.x - moon.x).abs() / (0.8 + below * 0.2);
        if sky == Sky::FullMoon && below > 1.8 && in_path > 0.0 {
            let glitter = sprites::STREAK.at(at).tinted(PARCHMENT).grown(1.5 + 2.0 * in_path);
            canvas.draw(glitter.faded(shimmer * mix(0.08, 0.36, in_path)));
        }
        match rng.roll() % 12 {
            roll if roll < stars_in_twelve => {
                canvas.draw(sprites::SPARK.at(at).tinted(FOAM).scaled(0.2).faded(0.6 * shimmer));
            }
            // Water with no stars in it is ruffled, so that it still looks like water.
            0 | 6 if stars_in_twelve == 0 => {
                canvas.draw(sprites::STREAK.at(at).tinted(FOAM).scaled(1.8).faded(0.1 * shimmer));
            }
            1..6 => draw_glint(canvas, cell, 0.35),
            _ => {}
        }
    }
}

/// Arrows along the edges say that the water goes on from the other side.
pub fn draw_edges(canvas: &mut WorldCanvas, world: Vector) {
    let mut chevron = |at: Vector, heading: f32| {
        canvas.draw(
            sprites::CHEVRON
                .at(at)
                .facing(Heading(heading))
                .tinted(PARCHMENT)
                .scaled(0.4)
                .faded(0.35),
        );
    };
    for share in [0.2, 0.5, 0.8] {
        chevron(xy(world.x - 0.25, world.y * share), 0.0);
        chevron(xy(world.x * share, world.y - 0.25), 0.25);
        chevron(xy(0.25, world.y * share), 0.5);
        chevron(xy(world.x * share, 0.25), 0.75);
    }
}
