use skiffwick_core::bots::BotKind;
use skiffwick_core::snapshot::{EntityView, Phase, Pose};
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, numbered};
use crate::saves::{ReplayKind, Saves, Table};
use crate::{AppConfig, Opening};

const DAY: u64 = 24 * 60 * 60;

#[test]
fn a_crossing_can_be_played_alone_and_has_its_own_table() {
    let mut player = Driver::in_mode("Crossing", "play", &MemoryStorage::default());
    player.play_like(BotKind::Careful);
    assert_eq!(player.saved_records().table(Table::Crossing, 0).count(), 1);
}

#[test]
fn practice_rewinds_while_its_key_is_held_changes_speed_and_keeps_no_score() {
    let mut player = Driver::in_mode("Practice", "map", &MemoryStorage::default());
    player.confirm("play");
    player.press(&[Key::Left]);
    player.wait(50);
    let earlier = player.stage().clone();
    player.wait(100);
    player.send([InputEvent::KeyDown(Key::Backspace)]);
    player.wait(49);
    assert!(player.stage() == &earlier);

    player.send([InputEvent::KeyUp(Key::Backspace)]);
    player.write("jj");
    let before = player.stage().now();
    player.wait(60);
    assert_eq!(player.stage().now(), before + 30);
    player.give_up();
    assert!(player.saved_records().tables.is_empty());
}

#[test]
fn a_rival_otter_goes_only_where_the_second_player_steers_it() {
    let otter_after = |keys: &str| {
        let mut players =
            Driver::in_mode("Together: skiff and otter", "map", &MemoryStorage::default());
        players.confirm("play");
        players.press(&[Key::Down]);
        players.wait(270);
        players.send(keys.chars().map(|key| InputEvent::KeyDown(Key::Character(key))));
        players.wait(60);
        let is_steered =
            |it: &EntityView| matches!(it.pose, Pose::Hunter(hunter) if hunter.player.is_some());
        players.snapshot().entities.into_iter().find(is_steered).unwrap().at
    };
    assert_ne!(otter_after("WA"), otter_after("SD"));
}

#[test]
fn a_run_is_kept_listed_watched_and_raced() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.begin_voyage();
    let start = player.stage().clone();
    player.play_like(BotKind::Careful);

    let saves = Saves::open(Box::new(storage.clone()));
    let names = saves.replays().names().unwrap();
    let kinds: Vec<ReplayKind> = names.iter().map(|name| name.0).collect();
    assert_eq!(
        kinds,
        [ReplayKind::Best, ReplayKind::Best, ReplayKind::Recent],
        "the district's and the voyage's"
    );
    for (_, name) in &names {
        let verified = saves.replays().read(name).unwrap().verify().unwrap();
        assert_eq!(verified.score, player.stage().purse().score);
    }

    let mut watcher = Driver::in_mode("Replays", "replays", &storage);
    watcher.confirm("replay dialog");
    watcher.choose("Watch", "viewer");
    watcher.wait(60);
    assert!(!watcher.app.is_still());
    watcher.press(&[Key::End]);
    assert!(watcher.app.is_still(), "it stops at the end");

    let mut racer = Driver::in_mode("Echo", "replays", &storage);
    racer.confirm("play");
    assert!(racer.stage() == &start, "the race has the echo's hunters and seed");
    racer.play_like(BotKind::Careful);
    assert_eq!(racer.stage().phase(), Phase::Won);
}

#[test]
fn old_runs_make_room_but_a_friends_file_stays() {
    let storage = MemoryStorage::default();
    let friends = "recent-0000000001-0001-12345678.skiffwick";
    storage.write(Folder::Replays, friends, b"Skiffwick replay").unwrap();
    for day in 1..=23 {
        let mut player =
            Driver::launch(AppConfig::new(Opening::Voyage(numbered(1)), day, day * DAY), &storage);
        player.update([InputEvent::KeyDown(Key::Left)], std::time::Duration::from_millis(100));
        player.update([InputEvent::Close], Default::default());
    }
    let names = Saves::open(Box::new(storage.clone())).replays().names().unwrap();
    assert_eq!(names.iter().filter(|name| name.0 == ReplayKind::Recent).count(), 20);
    assert!(names.contains(&(ReplayKind::Shared, friends.to_owned())));

    let mut watcher = Driver::in_mode("Replays", "replays", &storage);
    watcher.wait(5);
    watcher.choose(friends, "replay dialog");
    assert!(watcher.words().contains("cut off"));
}
