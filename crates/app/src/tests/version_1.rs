//! A whole data folder as release 0.1.0 left it, opened by today's game.

use std::fs;

use skiffwick_assets::mazes;
use skiffwick_core::bots::BotKind;
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::{Action, Button, Key, PadButton};
use skiffwick_workshop::DraftFile;

use super::driver::{Driver, numbered};
use crate::progress::{furthest_open, open_difficulties, record_of};
use crate::saves::{Edition, ReplayKind, Saves};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/version-1");

pub fn old_home() -> MemoryStorage {
    let storage = MemoryStorage::default();
    for folder in Folder::ALL {
        for file in fs::read_dir(format!("{SAMPLES}/home/{}", folder.name())).unwrap() {
            let file = file.unwrap();
            storage
                .write(folder, file.file_name().to_str().unwrap(), &fs::read(file.path()).unwrap())
                .unwrap();
        }
    }
    storage
}

#[test]
fn progress_finds_its_districts_and_the_replays_are_still_the_players_own() {
    let saves = Saves::open(Box::new(old_home()));
    assert_eq!(saves.notices, []);
    assert_eq!(furthest_open(saves.progress()), numbered(32), "the set piece after their last");
    assert_eq!(open_difficulties(saves.progress()).len(), 3);
    let best = |number| {
        record_of(saves.progress(), Edition::Earlier, numbered(number)).unwrap().best_ticks
    };
    assert_eq!([best(1), best(12)], [Some(1155), Some(6581)]);
    assert_eq!(record_of(saves.progress(), Edition::Usual, numbered(1)), None);
    let names = saves.replays().names().unwrap();
    let count = |kind| names.iter().filter(|name| name.0 == kind).count();
    assert_eq!([ReplayKind::Best, ReplayKind::Recent, ReplayKind::Shared].map(count), [7, 8, 0]);
}

#[test]
fn rebound_buttons_keep_their_actions_and_new_actions_take_free_ones() {
    let saves = Saves::open(Box::new(old_home()));
    let bindings = &saves.settings().bindings;
    for (button, action) in [
        (Button::Key(Key::RightShift), Action::Ring),
        (Button::Key(Key::LeftShift), Action::Mute),
        (Button::Key(Key::RightControl), Action::ShowIntents),
        (Button::Pad(PadButton::RightTrigger), Action::Ring),
        (Button::Pad(PadButton::LeftTrigger), Action::Slower),
    ] {
        assert_eq!(Vec::from_iter(bindings.actions(button)), [action]);
    }
    for action in [Action::Shade, Action::Candle, Action::SecondShade, Action::SecondCandle] {
        assert_eq!(
            Vec::from_iter(bindings.actions(Button::Key(bindings.keys(action)[0]))),
            [action]
        );
    }
    for action in [Action::Shade, Action::Candle] {
        let actions = bindings.actions(Button::Pad(bindings.pad_button(action).unwrap()));
        // Menus and play never want the same press, so they may share a button.
        assert_eq!(Vec::from_iter(actions.filter(|&it| it != Action::Confirm)), [action]);
    }
}

#[test]
fn the_draft_and_the_districts_are_as_they_were() {
    let (state, draft) = DraftFile::default().read(&old_home(), &mut Vec::new()).unwrap().unwrap();
    assert_eq!((&*draft.name, draft.maze.tile(Cell::new(10, 4))), ("My canal", Tile::Lantern));
    assert!(state.has_a_file() && state.has_unsaved_work(&draft));
    for file in
        ["districts/every-cell.json", "districts/generated.json", "home/districts/my-canal.json"]
    {
        let json = fs::read_to_string(format!("{SAMPLES}/{file}")).unwrap();
        let district = mazes::read(file, json.as_bytes(), &mazes::no_siblings).unwrap().district;
        assert_eq!(mazes::to_json(&district), json);
    }
}

#[test]
fn old_replays_are_watched_and_raced_and_no_new_best_replaces_one() {
    let storage = old_home();
    storage.remove(Folder::Saves, "settings.json").unwrap();
    let files = |storage: &MemoryStorage| {
        let names = storage.list(Folder::Replays).unwrap().into_iter();
        names
            .map(|name| storage.read(Folder::Replays, &name, usize::MAX).unwrap())
            .collect::<Vec<_>>()
    };
    let before = files(&storage);
    let mut watcher = Driver::in_mode("Replays", "replays", &storage);
    watcher.confirm("replay dialog");
    watcher.choose("Watch", "viewer");
    let mut racer = Driver::in_mode("Echo", "replays", &storage);
    racer.confirm("play");
    racer.play_like(BotKind::Sly);
    assert!(racer.app.summary().unwrap().contains("echo"));
    Driver::in_mode("Crossing", "play", &storage).play_like(BotKind::Sly);
    assert!(before.iter().all(|file| files(&storage).contains(file)));
}
