use skiffwick_assets::art;
use skiffwick_render::{Image, Images, draw_to_image};

use super::chart::{SET_PIECE, SLOTS, centre, is_side_canal, place_before};
use skiffwick_render::Size;

use super::chart::PANEL;
use super::*;

/// The map is drawn at a quarter of a pixel to the unit.
const UNITS_PER_PIXEL: i32 = 4;
const STRIP: Rect =
    Rect::new(0, 0, MAP_SIZE.width / UNITS_PER_PIXEL, MAP_SIZE.height / UNITS_PER_PIXEL);

fn images() -> Images {
    Images::new(&art::SPRITES, art::FONT)
}

fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..WARDS).flat_map(|ward| (0..SLOTS).map(move |slot| (ward, slot)))
}

fn whole_map(is_lit: &dyn Fn(Ward, usize) -> bool) -> Image {
    draw_to_image(&mut images(), STRIP.size(), |canvas| {
        town_map(canvas, STRIP, 0.0, Accessibility::default(), is_lit)
    })
}

fn is_gold(map: &Image, Point(x, y): Point) -> bool {
    let pixel = map.pixel(x as i32 / UNITS_PER_PIXEL, y as i32 / UNITS_PER_PIXEL);
    pixel.red > 140 && pixel.red >= pixel.blue
}

fn middle_lantern(ward: usize, slot: usize) -> Point {
    let way = &CHART.wards[ward].places[slot].way;
    way[way.len() / 2].in_ward(ward)
}

#[test]
fn places_leave_room_for_their_buttons() {
    for (ward, slot) in places() {
        let Point(x, y) = CHART.wards[ward].places[slot].at;
        assert!(Rect::from(PANEL).inset(70).contains(x as i32, y as i32), "{ward} {slot}");
        assert_eq!(map_place(Ward::ALL[ward], slot), (x + 800.0 * ward as f32, y));
        for other in 0..slot {
            assert!(centre(ward, slot).distance(centre(ward, other)) >= 135.0, "{ward} {slot}");
        }
    }
}

#[test]
fn the_main_channel_runs_from_left_to_right() {
    let before = (0..SLOTS).map(|slot| place_before(1, slot).unwrap());
    assert!(before.eq([(0, SET_PIECE), (1, 0), (1, 1), (1, 1), (1, 3), (1, 4), (1, 4), (1, 6)]));
    let mains = places().filter(|&(_, slot)| !is_side_canal(slot));
    assert!(mains.map(|(ward, slot)| centre(ward, slot).0).is_sorted());
}

/// This also holds the art to the chart, since land hides the gold.
#[test]
fn every_place_and_lantern_is_on_water_that_turns_gold() {
    let (dark, lit) = (whole_map(&|_, _| false), whole_map(&|_, _| true));
    for (ward, slot) in places() {
        let place = &CHART.wards[ward].places[slot];
        for point in place.way.iter().chain([&place.at]).map(|point| point.in_ward(ward)) {
            assert!(is_gold(&lit, point) && !is_gold(&dark, point), "{point:?}");
        }
    }
}

#[test]
fn a_channel_is_gold_only_between_two_lit_places() {
    let map = whole_map(&|ward, slot| ward == Ward::Chandlers && slot != 2);
    assert!(is_gold(&map, middle_lantern(0, 3)));
    assert!(!is_gold(&map, middle_lantern(0, 2)) && !is_gold(&map, centre(0, 2)));
    assert!(!is_gold(&map, middle_lantern(1, 0)));
}

#[test]
fn panels_join_without_a_seam() {
    let map = whole_map(&|_, _| true);
    for x in (1..WARDS).map(|ward| Projection(STRIP).panel(ward).x) {
        let change_at = |x: i32| -> u32 {
            let step = |y| u32::from(map.pixel(x - 1, y).red.abs_diff(map.pixel(x, y).red));
            (0..STRIP.height).map(step).sum()
        };
        assert!(change_at(x) < change_at(x - 1) + change_at(x + 1), "{x}");
    }
}

#[test]
fn a_panel_is_painted_when_it_comes_into_view_or_its_light_changes() {
    let mut images = images();
    // A width that six does not divide, so that the panels differ.
    let strip = Rect { width: STRIP.width + 1, ..STRIP };
    let mut panels_painted = |scroll: i32, lit: Option<Ward>| {
        draw_to_image(&mut images, Size::new(250, strip.height), |canvas| {
            let (area, seconds) = (strip.shifted(-scroll, 0), scroll as f32);
            town_map(canvas, area, seconds, Accessibility::default(), &|ward, _| Some(ward) == lit)
        });
        images.fresh().filter(|(_, image)| image.size().height == strip.height).count()
    };
    assert_eq!(panels_painted(0, None), 2);
    assert!((1..150).all(|scroll| panels_painted(scroll, None) == 0));
    assert_eq!(panels_painted(160, None), 1);
    assert_eq!(panels_painted(160, Some(Ward::Gardens)), 0);
    assert_ne!(panels_painted(160, Some(Ward::Chandlers)), 0);
}

#[test]
fn lanterns_twinkle_unless_motion_is_reduced() {
    let mut images = images();
    for reduced_motion in [false, true] {
        let accessibility = Accessibility { reduced_motion, high_contrast: false };
        let [first, second] = [0.0, 1.0].map(|seconds| {
            draw_to_image(&mut images, Size::new(200, 180), |canvas| {
                town_map(canvas, STRIP, seconds, accessibility, &|_, _| true)
            })
        });
        assert_eq!(first == second, reduced_motion);
    }
}
