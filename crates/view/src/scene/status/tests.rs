use skiffwick_assets::art;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::snapshot::{EntityView, GoalStatus, Pose, SkiffPose, Status};
use skiffwick_render::theme::Accessibility;
use skiffwick_render::{Frame, Images, Pixel, draw_to_image};
use skiffwick_text::{Language, Text, Translator};

use super::pen::Mark;
use super::*;

/// Windows, and the pixels to a CSS pixel in each.
const WINDOWS: [(i32, i32, i32); 11] = [
    (360, 640, 1),
    (412, 915, 1),
    (640, 360, 1),
    (800, 600, 1),
    (768, 1024, 1),
    (1080, 1920, 3),
    (1920, 1080, 3),
    (1280, 720, 1),
    (1920, 1080, 1),
    (2560, 1080, 1),
    (3840, 2160, 2),
];
const HD: Size = Size::new(1280, 720);
const CAPTION: &str = "Night 12 · Bellfounders' Yard";
const TARGETS: Targets =
    Targets { goal: None, par_seconds: Some(95), gate_points: 1000, lanterns_for_bell: 12 };

/// With no players, it is a crossing.
fn snapshot(players: u8, streak: u8, status: Status) -> Snapshot {
    let skiff = |player| SkiffPose {
        player,
        seen: status.score % 3 == 1,
        shaded: status.score % 3 == 2,
        shade: Some(100),
        bells: 1,
        candles: 1,
        streak,
    };
    let entity = |player| EntityView { pose: Pose::Skiff(skiff(player)), ..EntityView::default() };
    let status = match players {
        0 => Status {
            time_limit: Some(2400),
            lanterns_left: 9,
            lanterns_total: 20,
            gate_bonus: None,
            ..status
        },
        _ => status,
    };
    Snapshot { status, entities: (0..players).map(entity).collect(), ..Snapshot::default() }
}

fn opening() -> Status {
    Status { boats: Some(3), lanterns_left: 180, lanterns_total: 180, ..Status::default() }
}

/// Between them they show every word, and the widest figures.
fn moments(players: u8) -> [Snapshot; 4] {
    let (start, day) = (opening(), 24 * 3600 * TICKS_PER_SECOND);
    let vast = Status { lanterns_left: 1 << 20, lanterns_total: 1 << 20, ..start };
    [
        (1, start),
        (5, Status { lanterns_left: 0, gate_bonus: Some(1000), score: 123_457, ..start }),
        (5, Status { lanterns_left: 0, boats: None, clock: 9000, score: 20_000, ..start }),
        (99, Status { boats: Some(99), clock: day, score: 9_999_999, ..vast }),
    ]
    .map(|(streak, status)| snapshot(players, streak, status))
}

fn goals() -> impl Iterator<Item = Goal> {
    let ordinary = [Goal::Escort, Goal::Ducklings, Goal::SlipOut, Goal::Vigil];
    ordinary.into_iter().chain(SetPiece::ALL.map(Goal::SetPiece))
}

/// A vigil's clock runs if half of the lanterns are lit.
fn pursuing(goal: Goal, done: u32, total: u32, mut now: Snapshot) -> Snapshot {
    if goal == Goal::Vigil {
        let is_running = 2 * now.status.lanterns_left <= now.status.lanterns_total;
        let pose = Pose::WatchClock { mark: 50, is_running };
        now.entities.push(EntityView { pose, ..EntityView::default() });
    }
    Snapshot { goal: Some(GoalStatus { done, total, phase: 0 }), ..now }
}

/// Each of [`moments`] for any number of players, and then with each goal for one player or four.
fn stages() -> Vec<(Option<Goal>, Snapshot)> {
    let mut stages: Vec<_> = (0..=4).flat_map(moments).map(|now| (None, now)).collect();
    for (goal, players) in goals().zip([1, 4].into_iter().cycle()).chain([(Goal::Vigil, 1)]) {
        let figures = [(0, 600), (5, 5), (40, 40), (1 << 20, 1 << 20)];
        for (now, (done, total)) in moments(players).into_iter().zip(figures) {
            stages.push((Some(goal), pursuing(goal, done, total, now)));
        }
    }
    stages
}

/// What is drawn, and the unit that it is measured in.
fn marks(
    images: &mut Images,
    window: Size,
    goal: Option<Goal>,
    params: &DrawParams,
    change: impl Fn(&mut Words),
) -> (Vec<Mark>, f32) {
    let targets = match params.now.status.time_limit {
        Some(_) => Targets { par_seconds: None, ..TARGETS },
        None => Targets { goal, ..TARGETS },
    };
    let mut line = StatusLine::new(targets);
    line.words.update(params.translator, &targets, params.now);
    change(&mut line.words);
    let mut frame = Frame::default();
    let mut canvas = Canvas::new(&mut frame, images, window);
    let rows = Rows::new(window, params.now, params.smallest_text);
    let unit = rows.unit as f32;
    let mut pen = StatusPen::new(&mut canvas, &rows, params);
    line.draw_parts(&mut pen, rows, params, SeenSigns::default());
    (pen.marks, unit)
}

fn assert_reflows(translator: &Translator, change: impl Fn(&mut Words)) {
    let mut images = Images::new(&art::SPRITES, art::FONT);
    let stages = stages();
    for (width, height, density) in WINDOWS {
        for (smallest_text, (goal, now)) in [0, 14, 17, 21]
            .into_iter()
            .flat_map(|size| stages.iter().map(move |stage| (size * density, stage)))
        {
            let still = DrawParams::still(now, Accessibility::default(), CAPTION, translator);
            let (window, params) =
                (Size::new(width, height), DrawParams { smallest_text, ..still });
            let (marks, unit) = marks(&mut images, window, *goal, &params, &change);
            let case =
                format!("{goal:?}, {translator:?} in {window:?}, with text of {smallest_text}");
            let band = status_height(window, now, smallest_text) as f32;
            assert!(band <= height as f32 * 0.36, "{case}: {band} deep");

            let score = translator.translate(&Text::Number(now.status.score)).into_owned();
            assert!(marks.iter().any(|mark| mark.what == score), "{case}: no score");
            for (index, mark) in marks.iter().enumerate() {
                let (left, right) = (mark.at.x * unit, (mark.at.x + mark.width) * unit);
                let is_inside = left >= 0.0 && right <= width as f32 && mark.at.y * unit < band;
                assert!(is_inside, "{case}: {mark:?} is cut off");
                let size = mark.text_size.map_or(i32::MAX, |size| (size * unit).round() as i32);
                assert!(size >= smallest_text, "{case}: {mark:?} is too small");
                for earlier in marks[..index].iter().filter(|it| it.at.y as u8 == mark.at.y as u8) {
                    let end = (earlier.at.x + earlier.width) * unit;
                    // Without a floor, a row may be so small that figures round up by a pixel each.
                    let slack = if smallest_text == 0 { 2.0 } else { 0.5 };
                    assert!(end <= left + slack, "{case}: {earlier:?} overlaps {mark:?}");
                }
            }
        }
    }
}

#[test]
fn nothing_overlaps_or_is_cut_off_or_too_small_in_any_language() {
    for language in Language::all() {
        assert_reflows(&Translator::new(language), |_| {});
    }
}

#[test]
fn words_too_long_for_their_room_are_left_out() {
    assert_reflows(&Translator::default(), |words| {
        words.dark = "не зажжены".into();
        words.to_find = "noch zu finden".into();
        words.all_lit = "alle angezündet".into();
        words.gate = "Schleusentor".into();
        words.time_left = "verbleibend".into();
        words.par = "Richtzeit 1:35".into();
        words.over_par = "норматив превышен".into();
        words.streak = "sequência".into();
        words.seen = "ОБНАРУЖЕНЫ".into();
        words.shaded = "abgeblendet".into();
        words.goal.label = "доставлено домой".into();
        words.goal.stopped = "недостаточно света".into();
        words.any_boats = "неограниченно".into();
    });
}

#[test]
fn a_usual_window_has_one_shallow_row_with_every_english_word() {
    let (now, english) = (snapshot(1, 1, opening()), Translator::default());
    let still = DrawParams::still(&now, Accessibility::default(), CAPTION, &english);
    let params = DrawParams { smallest_text: 14, ..still };
    let (marks, _) = marks(&mut Images::new(&art::SPRITES, art::FONT), HD, None, &params, |_| {});
    for word in ["dark", "par 1:35", "streak", "hidden"] {
        assert!(marks.iter().any(|mark| mark.what == word), "{word}");
    }
    assert_eq!(marks.iter().filter(|mark| mark.what == "skiff/badge").count(), 3);
    for players in 0..=4 {
        assert!(status_height(HD, &snapshot(players, 1, opening()), 14) <= HD.height / 14);
    }
}

#[test]
fn a_phone_gives_one_player_two_rows_upright_and_one_on_its_side() {
    let now = snapshot(1, 1, opening());
    assert_eq!(status_height(Size::new(360, 640), &now, 14), 2 * 28);
    assert_eq!(status_height(Size::new(360, 640), &now, 21), 2 * 42);
    assert_eq!(status_height(Size::new(640, 360), &now, 14), 28);
}

fn goal_marks(window: Size, smallest_text: i32, goal: Goal, now: &Snapshot) -> Vec<Mark> {
    let english = Translator::default();
    let still = DrawParams::still(now, Accessibility::default(), CAPTION, &english);
    let mut images = Images::new(&art::SPRITES, art::FONT);
    marks(&mut images, window, Some(goal), &DrawParams { smallest_text, ..still }, |_| {}).0
}

fn shows(marks: &[Mark], what: &str) -> bool {
    marks.iter().any(|mark| mark.what == what)
}

#[test]
fn a_goal_takes_the_place_of_the_dark_lanterns_until_the_gate_opens() {
    let bright = Status { lanterns_left: 33, ..opening() };
    for (goal, status, shown) in [
        (Goal::Escort, bright, ["goal/barge", "25%", "of the way"]),
        (Goal::Ducklings, bright, ["goal/duckling-waiting", "2/8", "home"]),
        (Goal::SlipOut, Status { lanterns_left: 0, ..bright }, ["goal/key", "2/8", "taken"]),
        (Goal::Vigil, bright, ["goal/watch-clock", "6 s", "to go"]),
        (Goal::Vigil, opening(), ["ui/pause", "6 s", "too dark"]),
        (Goal::SetPiece(SetPiece::GrandmotherPike), bright, ["set-piece/post", "2/8", "rung"]),
    ] {
        let mut now = pursuing(goal, 2, 8, snapshot(1, 1, status));
        let marks = goal_marks(HD, 14, goal, &now);
        assert!(shown.iter().all(|what| shows(&marks, what)), "{goal:?}: {marks:?}");
        assert!(!shows(&marks, "dark") && !shows(&marks, "all lit"), "{goal:?}");

        now.status.gate_bonus = Some(900);
        let marks = goal_marks(HD, 14, goal, &now);
        assert!(shows(&marks, "+900") && !shows(&marks, shown[1]), "{goal:?}");
    }
}

#[test]
fn a_goals_figure_is_whole_in_the_tightest_row() {
    for goal in goals() {
        let (done, total, figure) = match goal {
            Goal::Escort => (90, 90, "100%"),
            Goal::Vigil => (0, 600, "600 s"),
            Goal::SetPiece(_) => (8, 8, "8/8"),
            _ => (20, 20, "20/20"),
        };
        let now = pursuing(goal, done, total, snapshot(4, 1, opening()));
        let [tight, roomy] = [Size::new(360, 640), HD].map(|window| {
            let marks = goal_marks(window, 21, goal, &now);
            marks.iter().find(|mark| mark.what == figure).unwrap().width
        });
        assert!((tight - roomy).abs() < 0.05, "{goal:?}: {tight} and {roomy}");
    }
}

#[test]
fn nothing_shifts_as_a_goal_is_done() {
    for goal in goals() {
        let clock_at = |done, lanterns_left| {
            let now = snapshot(1, 1, Status { lanterns_left, ..opening() });
            let marks = goal_marks(HD, 14, goal, &pursuing(goal, done, 12, now));
            marks.iter().find(|mark| mark.what == "mark/clock").unwrap().at
        };
        assert_eq!([clock_at(7, 20), clock_at(12, 0)], [clock_at(0, 180); 2], "{goal:?}");
    }
}

#[test]
fn each_phase_and_a_vigil_below_its_mark_show_in_greyscale() {
    let (mut images, english) = (Images::new(&art::SPRITES, art::FONT), Translator::default());
    let mut greens = |goal, now: Snapshot| -> Vec<u8> {
        let params = DrawParams::still(&now, Accessibility::default(), CAPTION, &english);
        let mut line = StatusLine::new(Targets { goal: Some(goal), ..TARGETS });
        let image = draw_to_image(&mut images, Size::new(800, 450), |canvas| {
            line.draw(canvas, &params, SeenSigns::default());
        });
        // Green is most of a pixel's brightness.
        image.pixels().iter().map(|&pixel| Pixel::unpack(pixel).green).collect()
    };
    let differ = |one: &[u8], other: &[u8]| {
        one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) >= 64).count() > 8
    };
    let [first, second, third] = [0, 1, 2].map(|phase| {
        let goal = Some(GoalStatus { done: 0, total: 1, phase });
        greens(Goal::SetPiece(SetPiece::Storm), Snapshot { goal, ..snapshot(1, 1, opening()) })
    });
    assert!(differ(&first, &second) && differ(&second, &third));
    let [above, below] = [90, 91].map(|lanterns_left| {
        let now = snapshot(1, 1, Status { lanterns_left, ..opening() });
        greens(Goal::Vigil, pursuing(Goal::Vigil, 0, 40, now))
    });
    assert!(differ(&above, &below));
}

#[test]
fn the_icons_of_the_goals_match_their_files() {
    for sprite in goal::ALL {
        let file = art::SPRITES.iter().find(|(name, _)| *name == sprite.name);
        let side = (sprite.span * 100.0).round();
        let view_box = format!("-{0} -{0} {side} {side}", side / 2.0);
        assert!(file.is_some_and(|(_, svg)| svg.contains(&view_box)), "{}", sprite.name);
    }
}
