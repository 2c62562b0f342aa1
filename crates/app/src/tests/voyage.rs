use skiffwick_assets::voyage::{DistrictId, Route};
use skiffwick_core::bots::BotKind;
use skiffwick_core::snapshot::Phase;
use skiffwick_formats::saves::SaveFile;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_formats::storage::{Folder, Storage};
use skiffwick_ui::input::Key;

use super::driver::{Driver, numbered};
use crate::saves::{DistrictRecord, Edition, Progress, Table};
use crate::{AppConfig, Opening};

#[test]
fn keys_alone_lead_from_the_title_along_the_main_channel_to_the_ending() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.choose("Settings", "settings");
    player.choose("Unlimited boats", "settings");
    player.press(&[Key::Escape, Key::Down]);
    player.choose("Voyage", "opening");
    assert!(player.words().contains("fleet"), "the first screen says why");
    player.confirm("play");

    for district in DistrictId::all().filter(|it| it.route() != Route::Side) {
        assert_eq!(player.district().name, district.district().name);
        player.play_like(BotKind::Sly);
        assert!(player.app.summary().unwrap().contains("Cleared"), "every district has its card");
        player.read_and_confirm();
        if district.route() == Route::SetPiece {
            assert_eq!(player.app.screen_name(), "interlude");
            player.read_and_confirm();
            player.play_like(BotKind::Sly);
            player.read_and_confirm();
        }
    }
    assert_eq!(player.app.screen_name(), "festival");
    player.read_and_confirm();
    assert_eq!(player.app.screen_name(), "signing");
    assert!(player.app.summary().unwrap().starts_with("The whole town is lit"));
    player.wait(60);
    player.write("Wick");
    player.confirm("ending");

    let progress = player.saved_records();
    let [score] = &progress.tables[&Table::Voyage][..] else { panic!("one run is one score") };
    assert_eq!((&*score.name, score.points), ("Wick", player.stage().purse().score));
    assert!(score.assisted);
    assert_eq!((progress.districts.len(), player.saved_progress().lifetime().runs), (36, 1));
    player.choose("Leave", "title");
    player.choose("Voyage", "map");
}

#[test]
fn a_lost_run_starts_again_with_three_boats_in_the_same_district() {
    let mut player = Driver::open(Opening::Voyage(numbered(11)));
    player.play_like(BotKind::Random);
    assert_eq!(player.stage().phase(), Phase::Lost);
    player.press(&[Key::Character('R')]);
    assert_eq!(player.app.screen_name(), "play", "one press, with no wait");
    assert_eq!(player.district().name, numbered(11).district().name);
    assert_eq!((player.stage().purse().boats, player.stage().purse().score), (Some(3), 0));
}

#[test]
fn a_run_ended_on_a_crossing_starts_again_beyond_it() {
    let mut player = Driver::open(Opening::Voyage(numbered(17)));
    player.play_like(BotKind::Sly);
    player.read_and_confirm();
    player.read_and_confirm();
    player.give_up();
    player.confirm("play");
    assert_eq!(player.district().name, numbered(4).district().name);
}

#[test]
fn the_map_opens_only_the_districts_that_have_been_reached() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.begin_voyage();
    player.play_like(BotKind::Sly);

    let mut player = Driver::at_title(&storage);
    player.choose("Voyage", "map");
    player.press(&[Key::Down; 5]);
    player.confirm("play");
    assert_eq!(player.district().name, numbered(2).district().name);
}

#[test]
fn an_idle_title_lets_the_bot_play_until_a_key_is_pressed() {
    let mut player = Driver::open(Opening::Title);
    player.wait(25 * 60);
    assert_eq!(player.app.screen_name(), "attract");
    player.press(&[Key::Space]);
    assert_eq!(player.app.screen_name(), "title");
}

#[test]
fn a_bots_run_goes_on_by_itself_and_earns_the_player_nothing() {
    let config =
        AppConfig { bot: Some(BotKind::Sly), ..AppConfig::new(Opening::Voyage(numbered(1)), 1, 0) };
    let mut watcher = Driver::launch(config, &MemoryStorage::default());
    watcher.wait(40 * 60);
    assert_eq!(watcher.district().name, numbered(2).district().name);
    assert_eq!(watcher.saved_progress(), Default::default());
}

/// A player who has cleared the first two districts, with this many stamps in each.
fn on_the_map_with(stamps: usize) -> Driver {
    let (storage, mut progress) = (MemoryStorage::default(), Progress::default());
    let record = DistrictRecord {
        never_capsized: stamps > 1,
        under_par: stamps > 2,
        ..DistrictRecord::default()
    };
    [1, 2].into_iter().for_each(|number| {
        progress.records_mut(Edition::Usual).record_clear(numbered(number).id(), record)
    });
    storage.write(Folder::Saves, Progress::FILE_NAME, &progress.to_bytes()).unwrap();
    let mut player = Driver::at_title(&storage);
    player.choose("Voyage", "map");
    player.press(&[Key::Left]);
    player
}

#[test]
fn a_side_canal_says_how_many_stamps_open_it_and_leads_back_to_the_main_channel() {
    let mut short = on_the_map_with(2);
    assert!(short.words().contains("It needs 5, and you have 4"), "{}", short.words());
    short.confirm("map");

    let mut player = on_the_map_with(3);
    player.confirm("play");
    assert_eq!(player.district().name, "Footbridge Row");
    player.play_like(BotKind::Sly);
    assert!(player.words().contains("Mother Tansy"));
    player.read_and_confirm();
    assert_eq!(player.district().name, "Tallow Steps");
}

#[test]
fn a_player_of_the_short_voyage_finds_open_all_that_they_had_reached() {
    for (version, saved) in [
        (1, r#"{"districts": {"0": {}, "1": {}, "2": {}}}"#),
        (2, r#"{"records": {"gentle": {"districts": {"wick-lane": {}, "tallow-steps": {}}}}}"#),
    ] {
        let storage = MemoryStorage::default();
        let file = format!(r#"{{"version": {version}, "saved": {saved}}}"#);
        storage.write(Folder::Saves, Progress::FILE_NAME, file.as_bytes()).unwrap();
        let mut player = Driver::at_title(&storage);
        player.choose("Voyage", "map");
        player.press(&[Key::Right; 20]);
        player.confirm("play");
        assert_eq!(
            player.district().name,
            "Bittern Beds",
            "beyond a set piece that is new to them"
        );
    }
}
