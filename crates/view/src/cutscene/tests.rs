use skiffwick_assets::art;
use skiffwick_core::district::Ward;
use skiffwick_render::{Colour, Image, Images, Size, draw_to_image};

use super::*;

const WINDOW: Size = Size::new(320, 180);
const REDUCED_MOTION: Accessibility = Accessibility { high_contrast: false, reduced_motion: true };

fn images() -> Images {
    Images::new(&art::SPRITES, art::FONT)
}

fn cutscenes() -> impl Iterator<Item = &'static Cutscene> {
    [&TITLE, &OPENING, &FESTIVAL].into_iter().chain(&INTERLUDES).map(|cutscene| &**cutscene)
}

/// How many different pictures there are in eight seconds. A missing sprite fails on the way.
fn pictures_in(cutscene: &Cutscene, accessibility: Accessibility) -> usize {
    let mut images = images();
    let times = (0..32).map(|quarter| quarter as f32 / 4.0);
    let mut pictures: Vec<Image> = times
        .map(|seconds| {
            draw_to_image(&mut images, WINDOW, |canvas| {
                cutscene.draw(canvas, seconds, accessibility)
            })
        })
        .collect();
    pictures.dedup();
    pictures.len()
}

#[test]
fn cutscenes_move_unless_motion_is_reduced() {
    for cutscene in cutscenes() {
        assert!(pictures_in(cutscene, Accessibility::default()) > 24);
        assert_eq!(
            pictures_in(cutscene, REDUCED_MOTION),
            if cutscene.seconds > 0.0 { 4 } else { 1 }
        );
    }
}

#[test]
fn pictures_cover_a_window_of_any_shape() {
    let mut images = images();
    for (width, height) in [(1, 1), (479, 131), (90, 200), (2, 300), (300, 2)] {
        let mut assert_covers = |draw: &dyn Fn(&mut Canvas)| {
            let picture = draw_to_image(&mut images, Size::new(width, height), |canvas| {
                canvas.fill(canvas.area(), Colour::hex(0xff00ff));
                draw(canvas);
            });
            assert!(!picture.pixels().contains(&0xffff00ff), "{width}x{height}");
        };
        for cutscene in cutscenes() {
            assert_covers(&|canvas| cutscene.draw(canvas, 3.0, Accessibility::default()));
        }
        assert_covers(&|canvas| {
            town_map(canvas, Rect::new(-9, 5, 480, 72), 0.0, REDUCED_MOTION, &|_, _| true)
        });
    }
}

#[test]
fn every_ward_has_a_scene_of_its_own() {
    let mut images = images();
    let mut seen = Vec::new();
    for number in 0..Ward::ALL.len() {
        assert!((7.0..=9.0).contains(&interlude_seconds(number)));
        let picture = draw_to_image(&mut images, WINDOW, |canvas| {
            interlude(canvas, number, 0.0, Accessibility::default())
        });
        assert!(!seen.contains(&picture), "{number}");
        seen.push(picture);
    }
}

#[test]
fn the_opening_leaves_room_for_a_caption() {
    let mut images = images();
    let mut caption_room = |seconds| {
        let picture = draw_to_image(&mut images, WINDOW, |canvas| {
            opening(canvas, seconds, Accessibility::default())
        });
        picture.pixels()[WINDOW.pixel_count() * 78 / 100..].to_vec()
    };
    let first = caption_room(0.0);
    for tenth in 1..=(opening_seconds() * 10.0) as u32 {
        assert!(caption_room(tenth as f32 / 10.0) == first, "{tenth}");
    }
}

#[test]
fn the_festival_keeps_the_sky_over_the_sun_clear() {
    let mut images = images();
    let mut sky = |seconds| {
        let picture = draw_to_image(&mut images, WINDOW, |canvas| {
            festival(canvas, seconds, Accessibility::default())
        });
        (0..70).flat_map(|y| picture.row(122, y, 76).to_vec()).collect::<Vec<_>>()
    };
    let first = sky(0.0);
    assert!((1..40).all(|seconds| sky(seconds as f32) == first));
}

/// A flash is a rise and a fall of a tenth in the brightness of a sixteenth of the window.
#[test]
fn nothing_flashes_over_three_times_a_second() {
    const RATE: usize = 20;
    const PATCH: Size = Size::new(40, 22);
    let mut images = images();
    for cutscene in cutscenes() {
        let frames = (0..8 * RATE).map(|frame| {
            draw_to_image(&mut images, Size::new(160, 90), |canvas| {
                cutscene.draw(canvas, frame as f32 / RATE as f32, Accessibility::default())
            })
        });
        let frames: Vec<Image> = frames.collect();
        for (x, y) in (0..16).map(|patch| (patch % 4 * PATCH.width, patch / 4 * PATCH.height)) {
            let brightness = |frame: &Image| {
                let pixels = (y..y + PATCH.height).flat_map(|y| frame.row(x, y, PATCH.width));
                let green: u32 = pixels.map(|pixel| pixel >> 8 & 0xff).sum();
                green as f32 / 255.0 / PATCH.pixel_count() as f32
            };
            let levels: Vec<f32> = frames.iter().map(brightness).collect();
            for second in levels.windows(RATE + 1) {
                let travel: f32 = second.array_windows().map(|[a, b]| (a - b).abs()).sum();
                assert!(travel < 3.0 * 2.0 * 0.1);
            }
        }
    }
}

#[test]
fn each_of_the_townsfolk_has_a_round_portrait() {
    let mut images = images();
    for name in ["tansy", "osk", "bettany", "marl", "dob", "isaude"] {
        let picture = draw_to_image(&mut images, Size::new(64, 64), |canvas| {
            canvas.fill(canvas.area(), Colour::BLACK);
            canvas.sprite(format!("folk/{name}").as_str(), 32, 32, 64);
        });
        let is_inked = |x, y| picture.pixel(x, y) != Colour::BLACK.into();
        assert!([(32, 3), (3, 32), (60, 32), (32, 60)].iter().all(|&(x, y)| is_inked(x, y)));
        assert!(![(6, 6), (57, 6), (6, 57), (57, 57)].iter().any(|&(x, y)| is_inked(x, y)));
    }
}
