use skiffwick_assets::art;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::{EntityView, Pose, SkiffPose, Status};
use skiffwick_render::theme::Accessibility;
use skiffwick_render::{Frame, Images};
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
    Targets { par_seconds: Some(95), gate_points: 1000, lanterns_for_bell: 12 };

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

/// What is drawn, and the unit that it is measured in.
fn marks(
    images: &mut Images,
    window: Size,
    params: &DrawParams,
    change: impl Fn(&mut Words),
) -> (Vec<Mark>, f32) {
    let targets = match params.now.status.time_limit {
        Some(_) => Targets { par_seconds: None, ..TARGETS },
        None => TARGETS,
    };
    let mut line = StatusLine::new(targets);
    line.words.update(params.translator, targets.par_seconds, params.now.status.score);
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
    for (width, height, density) in WINDOWS {
        for (smallest_text, now) in [0, 14, 17, 21]
            .into_iter()
            .flat_map(|size| (0..=4).flat_map(moments).map(move |now| (size * density, now)))
        {
            let still = DrawParams::still(&now, Accessibility::default(), CAPTION, translator);
            let (window, params) =
                (Size::new(width, height), DrawParams { smallest_text, ..still });
            let (marks, unit) = marks(&mut images, window, &params, &change);
            let case = format!("{translator:?} in {window:?}, with text of {smallest_text}");
            let band = status_height(window, &now, smallest_text) as f32;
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
        words.any_boats = "неограниченно".into();
    });
}

#[test]
fn a_usual_window_has_one_shallow_row_with_every_english_word() {
    let (now, english) = (snapshot(1, 1, opening()), Translator::default());
    let still = DrawParams::still(&now, Accessibility::default(), CAPTION, &english);
    let params = DrawParams { smallest_text: 14, ..still };
    let (marks, _) = marks(&mut Images::new(&art::SPRITES, art::FONT), HD, &params, |_| {});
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
