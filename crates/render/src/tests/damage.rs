use super::*;
use crate::{
    Corners, Image, Renderer, SoftwareRenderer, Sprite, StripRenderer, TextStyle, software,
};

/// One thing of any kind, wholly decided by its seed.
fn draw_thing(canvas: &mut Canvas, seed: u64) {
    let mut rng = Rng::new(seed);
    let (area, colour) = (rng.rect(canvas.size()), rng.colour());
    match rng.below(7) {
        0 => canvas.fill(area, colour),
        1 => canvas.panel(area, rng.below(12), colour),
        2 => canvas.sprite_in(Sprite::named("disc").tint(colour).additive(), area),
        3 => canvas.sprite_in(Sprite::named("flag").turned(rng.below(8) as f32 / 8.0), area),
        4 => _ = canvas.text(seed, area.x, area.y, TextStyle::new(18, colour)),
        5 => {
            let picture = tartan(canvas, rng.below(3), area.size());
            canvas.baked(picture, area.x, area.y);
        }
        _ => {
            let picture = tartan(canvas, 0, canvas.size());
            let corners = Corners {
                top_left: rng.byte(),
                top_right: 255,
                bottom_left: 0,
                bottom_right: rng.byte(),
            };
            canvas.baked_fading(picture, 0, 0, area, corners);
        }
    }
}

/// Every command in full, with no tiles and nothing left out.
fn full_redraw(frame: &Frame, images: &Images) -> Image {
    let mut picture = Image::transparent(frame.size());
    software::paint(
        &mut picture,
        frame.size().into(),
        &crate::Paint::Fill(Colour::BLACK.into()),
        images,
    );
    for command in frame.commands() {
        software::paint(&mut picture, command.area, &command.paint, images);
    }
    picture
}

#[test]
fn a_damage_tracked_frame_equals_a_full_redraw() {
    let (mut rng, mut images) = (Rng::new(1), images());
    let mut renderer = SoftwareRenderer::default();
    let (mut strips, mut strip_window) = (StripRenderer::default(), Image::default());
    let mut things: Vec<u64> = (0..30).collect();
    let mut size = Size::new(200, 130);
    for step in 0..1000 {
        let (one, other) = (rng.below(30) as usize, rng.below(30) as usize);
        match rng.below(20) {
            0 => size = Size::new(1 + rng.below(260), 1 + rng.below(150)),
            1..8 => things.swap(one, other),
            8..10 => things[one] = things[other],
            _ => things[one] = 100 + step,
        }
        let frame = record(&mut images, size, |canvas| {
            things.iter().for_each(|&seed| draw_thing(canvas, seed))
        });

        // What a window would show, if it were sent only the parts said to be repainted.
        let same_size = renderer.picture().size() == size;
        let mut window =
            if same_size { renderer.picture().clone() } else { Image::transparent(size) };
        renderer.present(&frame, &images);
        for Rect { x, y, width, height } in renderer.repainted() {
            for y in y..y + height {
                window.row_mut(x, y, width).copy_from_slice(renderer.picture().row(x, y, width));
            }
        }
        assert_eq!(renderer.picture(), &full_redraw(&frame, &images), "step {step}");
        assert_eq!(renderer.picture(), &window, "step {step}");

        if !same_size {
            strip_window = Image::transparent(size);
        }
        strips.send_changes(&frame, &images, |part, pixels| {
            for (y, row) in (part.y..).zip(pixels.chunks(part.width as usize)) {
                strip_window.row_mut(part.x, y, part.width).copy_from_slice(row);
            }
        });
        assert_eq!(renderer.picture(), &strip_window, "step {step}");
    }
}

/// How many pixels each frame repaints, where `draw` is told which frame it is.
fn repainted<const FRAMES: usize>(draw: impl Fn(&mut Canvas, i32)) -> [usize; FRAMES] {
    let (mut images, mut renderer) = (images(), SoftwareRenderer::default());
    std::array::from_fn(|index| {
        let frame = record(&mut images, Size::new(640, 360), |canvas| draw(canvas, index as i32));
        renderer.present(&frame, &images);
        renderer.repainted().map(|part| part.size().pixel_count()).sum()
    })
}

#[test]
fn an_unchanged_frame_repaints_nothing() {
    assert_eq!(
        repainted(|canvas, _| (0..30).for_each(|seed| draw_thing(canvas, seed))),
        [640 * 360, 0]
    );
}

#[test]
fn a_small_movement_repaints_little() {
    let [_, second] = repainted(|canvas, frame| canvas.sprite("disc", 100 + frame, 100, 20));
    assert!((20 * 20..=64 * 48).contains(&second), "{second}");
}

#[test]
fn a_change_under_something_opaque_repaints_nothing() {
    let [_, second] = repainted(|canvas, frame| {
        canvas.sprite("disc", 100 + frame, 100, 20);
        canvas.fill(canvas.area(), RED);
    });
    assert_eq!(second, 0);
}

#[test]
fn windows_of_any_size_are_filled_to_the_last_pixel() {
    let (mut images, mut renderer) = (images(), SoftwareRenderer::default());
    for (width, height) in [(1, 1), (0, 0), (1916, 525), (3840, 2160), (1, 2000), (7, 1)] {
        let frame = record(&mut images, Size::new(width, height), |canvas| {
            canvas.fill(canvas.area(), RED);
            canvas.fill(canvas.area(), BLUE.opacity(0.2));
        });
        renderer.present(&frame, &images);
        assert_eq!(renderer.picture().size(), frame.size());
        assert!(renderer.picture().pixels().iter().all(|&pixel| pixel == 0xff_cc_00_33));
    }
}
