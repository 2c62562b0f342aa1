use std::fs;

use skiffwick_core::bots::BotKind;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::tuning::Tuning;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, numbered};
use crate::saves::Table;
use crate::{AppConfig, Opening};

/// A long night that was left part-way through a night, in version 1 of an unfinished run.
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/run-version-1");

pub fn add_samples(storage: &MemoryStorage) {
    for file in fs::read_dir(SAMPLES).unwrap().map(Result::unwrap) {
        let bytes = fs::read(file.path()).unwrap();
        storage.write(Folder::Saves, file.file_name().to_str().unwrap(), &bytes).unwrap();
    }
}

fn run_files(storage: &MemoryStorage) -> Vec<String> {
    let names = storage.list(Folder::Saves).unwrap();
    names.into_iter().filter(|name| name.starts_with("run-")).collect()
}

impl Driver {
    /// Rows to and fro for a while.
    fn potter(&mut self, seconds: u32) {
        for key in [Key::Left, Key::Up, Key::Right, Key::Down]
            .into_iter()
            .cycle()
            .take(2 * seconds as usize)
        {
            self.press(&[key]);
            self.wait(29);
        }
    }

    fn leave_for_now(&mut self) {
        self.press(&[Key::Escape]);
        self.activate("Leave for now");
        assert_eq!(self.app.screen_name(), "title");
    }
}

fn continued(storage: &MemoryStorage, screen: &str) -> Driver {
    let mut player = Driver::launch(AppConfig::new(Opening::Title, 9, 5000), storage);
    player.choose("Continue", screen);
    player
}

#[test]
fn a_long_night_goes_on_from_the_very_tick_and_is_still_one_replay() {
    let mut player = Driver::open(Opening::Title);
    player.begin_long_night();
    player.win_nights(2);
    player.potter(2);
    player.press(&[Key::Escape]);
    let left = player.stage().clone();
    player.choose("Leave for now", "title");

    let mut player = continued(&player.storage, "paused");
    assert!(player.stage() == &left);
    player.confirm("play");
    player.win_nights(1);
    let replay = player.latest_replay();
    assert_eq!((replay.stages().len(), replay.label().is_excerpt), (3, false));
    let verified = replay.verify().unwrap();
    assert_eq!(verified.score, player.stage().purse().score);
    let totals = player.saved_progress().lifetime();
    assert_eq!((totals.runs, totals.lanterns), (1, verified.lanterns));
    assert_eq!(player.saved_records().table(Table::LongNight, 0).count(), 1);

    player.give_up();
    assert_eq!(run_files(&player.storage), [""; 0]);
    assert!(player.words().contains("Night 3 · "), "the way is told from its start");
}

#[test]
fn a_killed_voyage_loses_at_most_three_seconds() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    player.play_like(BotKind::Sly);
    player.read_and_confirm();
    player.potter(5);
    let (district, clock) = (player.district().clone(), player.stage().tally().ticks);
    // Dropped without a word, as a killed program is.
    let mut player = continued(&player.storage, "paused");
    assert_eq!(player.district(), &district);
    assert!((clock - 180..=clock).contains(&player.stage().tally().ticks));

    player.confirm("play");
    player.play_like(BotKind::Sly);
    assert!(player.saved_records().districts.contains_key(numbered(2).id()));
    assert_eq!(player.latest_replay().verify().unwrap().score, player.stage().purse().score);
}

#[test]
fn a_run_that_is_left_between_nights_has_the_same_offer() {
    let mut player = Driver::open(Opening::Title);
    player.begin_long_night();
    player.win_night();
    let offer = player.words();
    player.send([InputEvent::Close]);
    let mut player = continued(&player.storage, "result");
    player.read_and_confirm();
    assert_eq!(player.words(), offer);
}

#[test]
fn under_other_rules_a_run_starts_its_district_again_with_all_that_it_had() {
    let mut player = Driver::open(Opening::Title);
    player.begin_long_night();
    player.win_nights(2);
    player.potter(2);
    player.leave_for_now();
    let before = player.latest_replay();
    let last = &before.stages()[2];

    let mut player = Driver::at_title(&player.storage);
    player.app.context().tuning = Tuning { skiff_speed: 1200, ..Tuning::default() }.into();
    player.choose("Continue", "play");
    assert_eq!(
        (player.stage().phase(), Some(player.district())),
        (Phase::Waiting, last.district())
    );
    assert_eq!(player.stage().purse().score, before.label().score);
    assert!(player.notices().contains("rules have changed"));

    player.win_nights(1);
    let after = player.latest_replay();
    assert_eq!(after.stages()[0].setup().night, last.setup().night);
    assert!(after.verify().is_ok());
}

/// Whatever the rules have become since, it must open.
#[test]
fn the_stored_sample_opens_with_all_that_it_had_earned() {
    let storage = MemoryStorage::default();
    add_samples(&storage);
    let mut player = Driver::at_title(&storage);
    player.activate("Continue");
    player.press(&[Key::Enter]);
    player.potter(1);
    player.app.save();
    let replay = player.latest_replay();
    let night = replay.stages().last().unwrap().setup().night.unwrap();
    assert_eq!((night.number, night.charms.count()), (9, 6));
    assert!(player.stage().purse().score >= 77_433 && replay.verify().is_ok());
}

#[test]
fn starting_a_run_loses_none_and_a_lost_run_cannot_be_continued() {
    let storage = MemoryStorage::default();
    for (seed, number) in [(1, 1), (2, 5)] {
        let mut player =
            Driver::launch(AppConfig::new(Opening::Voyage(numbered(number)), seed, seed), &storage);
        player.potter(1);
        player.leave_for_now();
    }
    let mut player = continued(&storage, "left-runs");
    player.confirm("paused");
    assert_eq!(player.district(), &numbered(5).district(), "the latest is first");
    player.confirm("play");
    player.play_like(BotKind::Random);
    assert_eq!(continued(&storage, "paused").district(), &numbered(1).district());
}

#[test]
fn only_the_latest_ten_runs_are_kept() {
    let storage = MemoryStorage::default();
    for seed in 1..=12 {
        Driver::launch(AppConfig::new(Opening::Voyage(numbered(1)), seed, seed), &storage)
            .press(&[Key::Left]);
    }
    let runs = Driver::at_title(&storage).app.context().saves.left_runs();
    assert_eq!(
        Vec::from_iter(runs.iter().map(|it| it.saved.saved_at)),
        Vec::from_iter((3..=12).rev())
    );
}

#[test]
fn a_damaged_run_is_named_and_set_aside_and_a_newer_one_is_left_alone() {
    for (contents, cause, is_moved) in
        [("{\"version\": 1, \"sav", "EOF", true), ("{\"version\": 9}", "newer", false)]
    {
        let storage = MemoryStorage::default();
        add_samples(&storage);
        let json = run_files(&storage).remove(0);
        storage.write(Folder::Saves, &json, contents.as_bytes()).unwrap();
        let mut player = continued(&storage, "title");
        let notices = player.notices();
        assert!(notices.contains(&json) && notices.contains(cause), "{notices}");
        assert_eq!(
            (run_files(&storage).len(), run_files(&storage).contains(&json)),
            (2, !is_moved)
        );
    }
}

#[test]
fn a_run_that_cannot_be_saved_says_so_and_is_saved_once_there_is_room() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    player.storage.set_full(true);
    player.potter(1);
    assert!(player.notices().contains("Could not save this run"));
    player.storage.set_full(false);
    player.app.save();
    assert!(continued(&player.storage, "paused").stage() == player.stage());
}

#[test]
fn a_backup_carries_a_run() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    player.potter(1);
    player.app.save();
    let backup = skiffwick_formats::backup::pack(&player.storage).unwrap();
    let mut elsewhere = Driver::open(Opening::Title);
    elsewhere.import(&[("backup.tgz", &backup), ("again.tgz", &backup)]);
    assert!(continued(&elsewhere.storage, "paused").stage() == player.stage());
}

#[test]
fn one_bad_value_is_named_and_does_not_cost_the_run() {
    let storage = MemoryStorage::default();
    add_samples(&storage);
    let name = run_files(&storage).remove(0);
    let json = storage.read(Folder::Saves, &name, usize::MAX).unwrap().unwrap();
    let json = String::from_utf8(json).unwrap().replace("\"assisted\":false", "\"assisted\":7");
    storage.write(Folder::Saves, &name, json.as_bytes()).unwrap();
    let mut player = Driver::at_title(&storage);
    player.activate("Continue");
    assert!(player.notices().contains("assisted") && player.stage().purse().score >= 77_433);
}
