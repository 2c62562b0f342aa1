//! Two copies of the game on one set of saves, and saves that fail for a while.

use skiffwick_core::bots::BotKind;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, numbered};
use crate::saves::{ReplayKind, Saves};
use crate::{AppConfig, Opening};

#[test]
fn a_toggle_saves_what_the_player_was_shown_and_a_copy_catches_up_with_the_focus() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| Driver::at_title(&storage));
    [&mut one, &mut other].into_iter().for_each(|it| it.choose("Settings", "settings"));
    [&mut one, &mut other].into_iter().for_each(|it| it.choose("Unlimited boats", "settings"));
    assert!(Saves::open(Box::new(storage.clone())).settings().unlimited_boats);

    other.press(&[Key::Enter]);
    one.send([InputEvent::FocusGained]);
    assert!(!one.app.settings().unlimited_boats);
}

#[test]
fn what_could_not_be_saved_is_tried_again_on_leaving() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    storage.set_full(true);
    player.begin_voyage();
    player.play_like(BotKind::Sly);
    assert!(player.notices().contains("Cannot save progress.json"));
    assert_eq!(
        Vec::from_iter(player.app.unsaved().iter().map(ToString::to_string)),
        ["progress.json", "the latest replays", "the run in play"]
    );

    storage.set_full(false);
    player.send([InputEvent::Close]);
    assert_eq!(player.app.unsaved(), []);
    assert_eq!(
        (player.saved_progress().lifetime().runs, storage.list(Folder::Replays).unwrap().len()),
        (1, 3)
    );
}

#[test]
fn replays_from_a_clock_that_was_set_wrong_push_no_real_ones_out() {
    let storage = MemoryStorage::default();
    for time in (0..20).map(|run| 4_000_000_000 + run).chain(1_800_000_000..1_800_000_005) {
        let mut player =
            Driver::launch(AppConfig::new(Opening::Voyage(numbered(1)), time, time), &storage);
        player.press(&[Key::Left]);
        player.send([InputEvent::Close]);
    }
    let names = Saves::open(Box::new(storage.clone())).replays().names().unwrap();
    let is_real = |name: &&(ReplayKind, String)| name.1.starts_with("recent-18");
    assert_eq!(names.iter().filter(is_real).count(), 5);
}
