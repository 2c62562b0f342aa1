//! Measures the pictures of a town: what is dim, what is bright, and what changes.

use skiffwick_core::district::Ward;
use skiffwick_render::{Canvas, Frame, Renderer, SoftwareRenderer};

use super::*;

const BLOCK: [&str; 7] =
    ["####G####", "#.......#", "#.#####.#", "#.#####.#", "#.#####.#", "#S......#", "#########"];
const CANAL: Cell = Cell::new(4, 5);

fn town(ward: Ward) -> Harness {
    Harness::of(District { ward, ..District::bare(Maze::from_rows(&BLOCK).unwrap()) })
}

fn light_all(harness: &mut Harness) {
    for lantern in harness.chart.district().maze.find(Tile::Lantern) {
        harness.now.spent.insert(lantern);
    }
}

/// From the darkest to the brightest.
fn greys(picture: &Image, area: Rect) -> Vec<u32> {
    let rows = (area.y..area.bottom()).flat_map(|y| picture.row(area.x, y, area.width));
    let mut greys: Vec<_> = rows.map(|&pixel| grey(pixel)).collect();
    greys.sort_unstable();
    greys
}

pub(super) fn percentile(picture: &Image, area: Rect, percent: usize) -> u32 {
    let greys = greys(picture, area);
    greys[(greys.len() - 1) * percent / 100]
}

#[test]
fn roofs_stay_dim_and_blue_in_a_lit_town_while_windows_glow() {
    for ward in Ward::ALL {
        let mut harness = town(ward);
        let dark = harness.render_after(|_| {});
        light_all(&mut harness);
        let lit = harness.render_after(|_| {});
        let first = harness.cell_rect(Cell::new(2, 2));
        let roofs = Rect { width: 5 * first.width, height: 3 * first.height, ..first };
        let roofs = roofs.inset(first.width / 2);
        let [before, after] = [&dark, &lit].map(|picture| percentile(picture, roofs, 50));
        assert!(after < 55 && after <= before + 4, "{ward:?}: {before} dark, {after} lit");
        assert!(percentile(&lit, roofs, 100) > 200, "{ward:?} has no windows");

        let pixels = (roofs.y..roofs.bottom()).flat_map(|y| lit.row(roofs.x, y, roofs.width));
        let blue = pixels.map(|&it| Pixel::unpack(it)).filter(|it| it.blue > it.red).count();
        assert!(2 * blue > roofs.size().pixel_count(), "{ward:?} is not blue");
    }
}

#[test]
fn dark_fresh_and_lit_water_differ_in_greyscale() {
    for (ward, high_contrast) in Ward::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut harness = town(ward);
        harness.accessibility.high_contrast = high_contrast;
        let water_after = |harness: &mut Harness, ticks| {
            harness.run(ticks);
            let cell = harness.cell_rect(CANAL);
            percentile(&harness.render(WINDOW), cell.inset(cell.width / 10), 50)
        };
        let dark = water_after(&mut harness, 1);
        light_all(&mut harness);
        let fresh = water_after(&mut harness, 30);
        let lit = water_after(&mut harness, Tuning::default().fresh_light - 29);
        assert!(dark + 25 <= fresh && fresh + 25 <= lit, "{ward:?}: {dark}, {fresh}, {lit}");
    }
}

#[test]
fn light_does_not_cross_a_quay() {
    let rows = ["#######", "#.....#", "#.###.#", "#.....#", "#S#####"];
    let mut harness = Harness::of(District::bare(Maze::from_rows(&rows).unwrap()));
    let dark = harness.render_after(|_| {});
    let lit =
        harness.render_after(|now| (2..5).for_each(|x| _ = now.spent.insert(Cell::new(x, 1))));
    let [near, far] = [1, 3].map(|y| harness.cell_rect(Cell::new(3, y)));
    assert_ne!(greys(&dark, near), greys(&lit, near));
    assert_eq!(greys(&dark, far), greys(&lit, far));
}

#[test]
fn a_hunter_on_any_lit_water_is_both_darker_and_brighter_than_it() {
    for ward in Ward::ALL {
        let mut harness = town(ward);
        light_all(&mut harness);
        let cell = harness.cell_rect(CANAL);
        let water = percentile(&harness.render_after(|_| {}), cell, 50);
        harness.now.entities.push(EntityView::default());
        for kind in HunterKind::ALL {
            for state in [HunterState::Prowling, HunterState::Dazed { stirring: false }] {
                let placed = EntityView { at: CANAL.centre(), ..hunter(kind, state) };
                let picture = harness.render_after(|now| now.entities[1] = placed);
                let [surround, body] = [25, 92].map(|percent| percentile(&picture, cell, percent));
                assert!(
                    surround < 35 && body > water + 40,
                    "{ward:?}, {kind:?}: {surround}, {water}, {body}"
                );
            }
        }
    }
}

#[test]
fn glints_move_but_repaint_little_and_hold_still_with_reduced_motion() {
    const FRAMES: usize = 44;
    let repainted = |reduced_motion| {
        let mut harness = town(Ward::Marsh);
        harness.accessibility.reduced_motion = reduced_motion;
        harness.now.entities.clear();
        light_all(&mut harness);
        harness.scene.jump(&harness.now);
        let (mut frame, mut renderer) = (Frame::default(), SoftwareRenderer::default());
        let english = Translator::default();
        let frames = (0..=FRAMES).map(|_| {
            harness.run(1);
            let params = DrawParams::still(&harness.now, harness.accessibility, "Test", &english);
            harness.scene.draw(&mut Canvas::new(&mut frame, &mut harness.images, WINDOW), &params);
            renderer.present(&frame, &harness.images);
            renderer.repainted().map(|rect| rect.size().pixel_count()).sum::<usize>()
        });
        frames.collect::<Vec<_>>()[1..].iter().sum::<usize>() / FRAMES
    };
    let usual = repainted(false);
    assert!((1..WINDOW.pixel_count() / 20).contains(&usual), "{usual} pixels a frame");
    assert_eq!(repainted(true), 0);
}

#[test]
fn popups_stand_on_the_quay() {
    let mut harness = town(Ward::Mills);
    harness.accessibility.reduced_motion = true;
    let before = harness.render_after(|_| {});
    let events = [Event::StreakRose { player: 0, streak: 2 }, Event::SpareBoat];
    harness.scene.observe(&harness.now, &events);
    let after = harness.render(WINDOW);
    assert!(differences_in_grey(&before, &after, MAZE) > 200);
    for cell in harness.chart.district().maze.find(Tile::Lantern) {
        assert_eq!(differences_in_grey(&before, &after, harness.cell_rect(cell)), 0, "{cell:?}");
    }
}

#[test]
fn a_popup_grows_to_the_smallest_text_and_stays_whole_at_the_edge() {
    const SIZE: i32 = 90;
    let (mut harness, english) = (town(Ward::Mills), Translator::default());
    harness.accessibility.reduced_motion = true;
    let mut needed = 0;
    let [before, after] = [&[][..], &[Event::SpareBoat]].map(|events| {
        harness.scene.observe(&harness.now, events);
        let still = DrawParams::still(&harness.now, harness.accessibility, "Test", &english);
        draw_to_image(&mut harness.images, WINDOW, |canvas| {
            needed = canvas.text_width("spare boat", SIZE);
            harness.scene.draw(canvas, &DrawParams { smallest_text: SIZE, ..still });
        })
    });
    let has_changed =
        |&x: &i32| (0..WINDOW.height).any(|y| before.row(x, y, 1) != after.row(x, y, 1));
    let width = (0..WINDOW.width).filter(has_changed).count() as i32;
    assert!(width >= needed + SIZE / 2, "{width} pixels wide, for words of {needed}");
}
