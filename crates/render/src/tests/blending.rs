//! The fast loops against the plain arithmetic that `Paint` describes.

use super::*;
use crate::{Corners, Sprite, draw_to_image};

fn channels(Pixel { red, green, blue, alpha }: Pixel) -> [f32; 4] {
    [red, green, blue, alpha].map(f32::from)
}

/// Draws over a patterned ground. Inside `area`, what lies above is as `above` says, in fractions
/// of 255, give or take a level for each of two products; outside it, the ground is untouched.
fn assert_blends(area: Rect, draw: impl Fn(&mut Canvas), above: impl Fn(i32, i32) -> [f32; 4]) {
    let (mut images, size) = (images(), Size::new(41, 9));
    let draw_ground = |canvas: &mut Canvas| {
        let ground = tartan(canvas, 200, size);
        canvas.baked(ground, 0, 0);
    };
    let ground = draw_to_image(&mut images, size, draw_ground);
    let picture = draw_to_image(&mut images, size, |canvas| {
        draw_ground(canvas);
        draw(canvas);
    });
    for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
        let (above, tolerance) =
            if area.contains(x, y) { (above(x, y), 2.0) } else { ([0.0; 4], 0.0) };
        let (below, found) = (channels(ground.pixel(x, y)), channels(picture.pixel(x, y)));
        for channel in 0..4 {
            let expected = (above[channel] + below[channel] * (1.0 - above[3] / 255.0)).min(255.0);
            assert!(
                (found[channel] - expected).abs() <= tolerance,
                "{found:?} at {x}, {y} in {area:?}"
            );
        }
    }
}

/// Of every width up to two whole eights and a part, ending at the very last pixel or before it.
fn areas() -> impl Iterator<Item = Rect> {
    (1..20).flat_map(|width| [Rect::new(3, 1, width, 6), Rect::new(41 - width, 3, width, 6)])
}

#[test]
fn a_translucent_fill() {
    let colour = Colour::hex(0x40c0f0).opacity(0.6);
    for area in areas() {
        assert_blends(area, |canvas| canvas.fill(area, colour), |_, _| channels(colour.into()));
    }
}

#[test]
fn a_sprite_plain_tinted_and_additive() {
    let tint = Colour::hex(0x80ff40).opacity(0.8);
    for area in areas() {
        let disc = crate::Image::from_svg(DISC, area.size()).unwrap();
        let plain = |x: i32, y: i32| channels(disc.pixel(x - area.x, y - area.y));
        let tinted = |x, y| {
            std::array::from_fn(|channel| {
                plain(x, y)[channel] * channels(tint.into())[channel] / 255.0
            })
        };
        let sprite = Sprite::named("disc");
        assert_blends(area, |canvas| canvas.sprite_in(sprite, area), plain);
        assert_blends(area, |canvas| canvas.sprite_in(sprite.tint(tint), area), tinted);
        assert_blends(
            area,
            |canvas| canvas.sprite_in(sprite.tint(tint).additive(), area),
            |x, y| {
                let [red, green, blue, _] = tinted(x, y);
                [red, green, blue, 0.0]
            },
        );
    }
}

#[test]
fn a_fade_is_bilinear() {
    let corners = Corners { top_left: 255, top_right: 0, bottom_left: 51, bottom_right: 255 };
    for area in areas() {
        let draw = |canvas: &mut Canvas| {
            let red = canvas
                .bake("red", canvas.size(), |painter| painter.map_pixels(|_, _, _| RED.into()));
            canvas.baked_fading(red, 0, 0, area, corners);
        };
        assert_blends(area, draw, |x, y| {
            let across = ((x - area.x) as f32 + 0.5) / area.width as f32;
            let down = ((y - area.y) as f32 + 0.5) / area.height as f32;
            let opacity = (1.0 - across) * (1.0 - down) + (0.2 + 0.8 * across) * down;
            channels(RED.into()).map(|channel| channel * opacity)
        });
    }
}
