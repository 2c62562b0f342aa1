use skiffwick_assets::art;
use skiffwick_render::{Colour, Image, Images, Size, draw_to_image};

use super::*;

const WINDOW: Size = Size::new(320, 180);
const REDUCED_MOTION: Accessibility = Accessibility { high_contrast: false, reduced_motion: true };

fn images() -> Images {
    Images::new(&art::SPRITES, art::FONT)
}

fn cutscenes() -> impl Iterator<Item = &'static Cutscene> {
    [&TITLE, &FESTIVAL].into_iter().chain(&INTERLUDES).map(|cutscene| &**cutscene)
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
