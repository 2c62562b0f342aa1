use std::time::Duration;

use skiffwick_core::bots::BotKind;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, numbered};
use crate::saves::Table;
use crate::{AppConfig, Opening};

fn under_way() -> Driver {
    let mut player = Driver::open(Opening::Voyage(numbered(3)));
    player.press(&[Key::Left]);
    player.wait(150);
    player
}

#[test]
fn ten_seconds_end_in_the_same_state_at_any_frame_rate() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| {
        let bot = Some(BotKind::Careful);
        let config = AppConfig { bot, ..AppConfig::new(Opening::Voyage(numbered(3)), 1, 0) };
        let mut player = Driver::launch(config, &MemoryStorage::default());
        (0..10 * rate).for_each(|_| player.update([], Duration::from_secs(1) / rate));
        player.stage().clone()
    });
    assert_eq!(usual.now(), 600);
    assert!(slow == usual && fast == usual);
}

#[test]
fn two_taps_inside_one_frame_both_count_in_order() {
    let maze = ["#######", "#S~~~.#", "###~###", "#.~~~.#", "#######"];
    let mut player = Driver::in_maze(&maze);
    player.press(&[Key::Right]);
    player.wait(14);
    player.press(&[Key::Down, Key::Left]);
    player.wait(120);
    assert_eq!(player.skiff_cell(0), (1, 3));
}

#[test]
fn nothing_moves_in_a_minutes_pause() {
    let mut player = under_way();
    player.press(&[Key::Character('P')]);
    let paused = player.stage().clone();
    player.wait(60 * 60);
    assert!(player.stage() == &paused && player.app.is_still());
    player.press(&[Key::Character('P')]);
    assert_eq!(player.stage().now(), paused.now() + 1);
}

#[test]
fn a_stall_pauses_instead_of_being_made_up() {
    let mut player = under_way();
    let before = player.stage().now();
    player.update([], Duration::from_secs(5));
    assert_eq!((player.app.screen_name(), player.stage().now()), ("paused", before));
}

#[test]
fn losing_focus_pauses_and_leaves_nothing_held() {
    let mut player = Driver::in_maze(&["########", "#S~~~~.#", "#####.##", "########"]);
    player.press(&[Key::Right]);
    player.send([InputEvent::KeyDown(Key::Down)]);
    player.send([InputEvent::FocusLost]);
    assert_eq!(player.app.screen_name(), "paused");
    player.confirm("play");
    player.wait(120);
    assert_eq!(player.skiff_cell(0), (6, 1));
}

#[test]
fn half_speed_halves_the_ticks_and_marks_the_score() {
    let mut player = Driver::open(Opening::Title);
    player.choose("Settings", "settings");
    player.go_to("Game speed");
    player.press(&[Key::Left; 9]);
    player.press(&[Key::Escape, Key::Down]);
    player.begin_voyage();
    let before = player.stage().now();
    player.wait(120);
    assert_eq!(player.stage().now(), before + 60);
    player.play_like(BotKind::Careful);
    assert!(player.saved_records().tables[&Table::Voyage][0].assisted);
}
