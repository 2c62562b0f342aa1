//! Moods, the shade, the candle and the last lantern, each seen in greyscale.

use skiffwick_core::snapshot::Mood;

use super::*;

const MOODS: [Mood; 4] =
    [Mood::Drowsy, Mood::Startled { since: 90, until: 120 }, Mood::Roused, Mood::Searching];
const STATUS_LINE: Rect = Rect::new(0, 0, WINDOW.width, MAZE.y);

fn in_mood(cell: Cell, kind: HunterKind, mood: Mood) -> EntityView {
    let state = HunterState::Prowling;
    entity(cell, Pose::Hunter(HunterPose { kind, state, mood, player: None }))
}

fn render_skiff(harness: &mut Harness, change: impl FnOnce(&mut SkiffPose)) -> Image {
    harness.render_after(|now| {
        if let Pose::Skiff(pose) = &mut now.entities[0].pose {
            change(pose);
        }
    })
}

#[test]
fn every_mood_of_every_hunter_differs_even_with_reduced_motion() {
    let mut harness = Harness::new();
    harness.accessibility.reduced_motion = true;
    harness.now.entities.push(EntityView::default());
    for kind in HunterKind::ALL {
        let pictures = MOODS.map(|mood| {
            harness.render_after(|now| now.entities[1] = in_mood(Cell::new(4, 3), kind, mood))
        });
        for (index, picture) in pictures.iter().enumerate() {
            for other in &pictures[..index] {
                let differences = differences_in_grey(picture, other, MAZE);
                assert!(differences > 600, "{kind:?}, {:?}: {differences}", MOODS[index]);
            }
        }
    }
}

#[test]
fn the_shade_and_its_meter_show_on_the_boat() {
    let mut harness = Harness::new();
    let open = harness.render_after(|_| {});
    let mut last = render_skiff(&mut harness, |pose| pose.shaded = true);
    assert!(differences_in_grey(&open, &last, MAZE) > 800);
    for shade in [75, 50, 25] {
        let next = render_skiff(&mut harness, |pose| pose.shade = Some(shade));
        assert!(differences_in_grey(&last, &next, MAZE) > 150, "{shade}");
        last = next;
    }
}

#[test]
fn a_candle_shows_how_long_it_has_left() {
    let mut harness = Harness::new();
    harness.now.entities.push(EntityView::default());
    let [new, old] = [(80, 320), (0, 120)].map(|(since, until)| {
        let candle = entity(Cell::new(4, 3), Pose::Candle { since, until });
        harness.render_after(|now| now.entities[1] = candle)
    });
    assert!(differences_in_grey(&new, &old, MAZE) > 200);
}

#[test]
fn the_status_line_shows_candles_and_the_gate_bonus() {
    let mut harness = Harness::new();
    let pictures = [
        harness.render_after(|_| {}),
        render_skiff(&mut harness, |pose| pose.candles = 2),
        harness.render_after(|now| now.status.gate_bonus = Some(900)),
        harness.render_after(|now| now.status.gate_bonus = Some(250)),
    ];
    for [before, after] in pictures.array_windows() {
        assert!(differences_in_grey(before, after, STATUS_LINE) > 10);
    }
}

#[test]
fn only_a_chasing_hunter_near_a_scrolling_view_shows_at_its_edge() {
    let mut maze = Maze::filled(90, 40, Tile::Water).unwrap();
    maze.set_tile(Cell::new(45, 20), Tile::Start);
    let mut harness = Harness::of(District::bare(maze));
    let empty = harness.render_after(|now| now.entities.push(EntityView::default()));
    let leftmost = (0..45).find(|&x| harness.cell_rect(Cell::new(x, 20)).right() > 0).unwrap();
    let left_half = Rect { width: WINDOW.width / 2, ..MAZE };
    let mut shown = |beyond: u16, mood| {
        let hunter = in_mood(Cell::new(leftmost - beyond, 20), HunterKind::Pike, mood);
        let picture = harness.render_after(|now| now.entities[1] = hunter);
        differences_in_grey(&empty, &picture, left_half)
    };
    assert!(shown(4, Mood::Roused) > 100);
    assert_eq!((shown(4, Mood::Drowsy), shown(12, Mood::Roused)), (0, 0));
}

#[test]
fn the_last_lantern_and_a_near_miss_show_even_with_reduced_motion() {
    let near_miss = Event::NearMiss { at: Cell::new(1, 3).centre(), points: 50 };
    for event in [Event::GateOpened, near_miss] {
        let [without, with] = [&[][..], &[event]].map(|events| {
            let mut harness = Harness::new();
            harness.accessibility.reduced_motion = true;
            harness.scene.observe(&harness.now, events);
            harness.run(20);
            harness.render(WINDOW)
        });
        assert!(differences_in_grey(&without, &with, MAZE) > 200, "{event:?}");
    }
}

#[test]
fn tapping_the_shade_does_not_make_the_boat_flash() {
    let mut harness = Harness::new();
    harness.accessibility.reduced_motion = true;
    let covered = render_skiff(&mut harness, |pose| pose.shaded = true);
    let boat = harness.cell_rect(Cell::new(1, 3));
    let mut change_after = |shaded, ticks| {
        if let Pose::Skiff(pose) = &mut harness.now.entities[0].pose {
            pose.shaded = shaded;
        }
        harness.run(ticks);
        differences_in_grey(&covered, &harness.render(WINDOW), boat)
    };
    for shaded in [false, true, false, true] {
        assert!(change_after(shaded, 3) < 50);
    }
    assert!(change_after(false, 15) > 500);
}

#[test]
fn the_signs_of_being_seen_appear_at_most_three_times_a_second() {
    let mut harness = Harness::new();
    let shown: [bool; 60] = std::array::from_fn(|tick| {
        let Pose::Skiff(pose) = &mut harness.now.entities[0].pose else { unreachable!() };
        pose.seen = tick % 2 == 1;
        let pose = *pose;
        harness.run(1);
        harness.scene.animations.seen.steadied(pose).seen
    });
    let appearances = shown.array_windows().filter(|&&[before, after]| !before && after).count();
    assert!((1..=3).contains(&appearances), "{appearances}");
}
