use skiffwick_assets::art;
use skiffwick_render::{Colour, Image, Images, Size, draw_to_image};

use super::*;

const WINDOW: Size = Size::new(320, 180);
const CALM: Accessibility = Accessibility { high_contrast: false, reduced_motion: true };

fn images() -> Images {
    Images::new(&art::SPRITES, &art::FONT)
}

fn plays() -> impl Iterator<Item = &'static Play> {
    [&TITLE, &FESTIVAL].into_iter().chain(&INTERLUDES).map(|play| &**play)
}

/// How many different pictures there are in eight seconds. A missing sprite fails on the way.
fn pictures_in(play: &Play, look: Accessibility) -> usize {
    let mut images = images();
    let moments = (0..32).map(|quarter| quarter as f32 / 4.0);
    let mut pictures: Vec<Image> = moments
        .map(|seconds| {
            draw_to_image(&mut images, WINDOW, |canvas| play.draw(canvas, seconds, look))
        })
        .collect();
    pictures.dedup();
    pictures.len()
}

#[test]
fn plays_move_unless_motion_is_reduced() {
    for play in plays() {
        assert!(pictures_in(play, Accessibility::default()) > 24);
        assert_eq!(pictures_in(play, CALM), if play.seconds > 0.0 { 4 } else { 1 });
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
        for play in plays() {
            assert_covers(&|canvas| play.draw(canvas, 3.0, Accessibility::default()));
        }
        assert_covers(&|canvas| _ = town_map(canvas, 0.0, CALM, 99));
    }
}

#[test]
fn the_map_keeps_its_markers_apart_and_above_the_panel() {
    draw_to_image(&mut images(), WINDOW, |canvas| {
        let MapLayout { places, marker_size } = town_map(canvas, 0.0, CALM, 0);
        let markers = places.map(|(x, y)| Rect::centred(x, y, marker_size, marker_size));
        assert!(markers.iter().all(|marker| marker.bottom() < WINDOW.height * 4 / 5));
        assert!(markers.windows(2).all(|pair| pair[0].right() < pair[1].x));
    });
}
