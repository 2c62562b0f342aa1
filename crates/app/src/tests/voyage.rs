use skiffwick_assets::voyage;
use skiffwick_core::bots::BotKind;
use skiffwick_core::snapshot::Phase;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::Key;

use super::driver::Driver;
use crate::saves::Table;
use crate::{AppConfig, Opening};

#[test]
fn keys_alone_lead_from_the_title_through_every_district_to_the_ending() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.choose("Settings", "settings");
    player.choose("Unlimited boats", "settings");
    player.press(&[Key::Escape, Key::Down]);
    player.choose("Voyage", "play");

    for index in 0..voyage::COUNT {
        assert_eq!(player.district().name, voyage::district(index).name);
        player.play_like(BotKind::Sly);
        assert!(player.app.summary().unwrap().contains("Cleared"), "every district has its card");
        player.read_and_confirm();
        if [2, 5, 8].contains(&index) {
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
    assert_eq!(
        (progress.districts.len(), player.saved_progress().lifetime().runs),
        (voyage::COUNT, 1)
    );
    player.choose("Leave", "title");
    player.choose("Voyage", "map");
}

#[test]
fn a_lost_run_starts_again_with_three_boats_in_the_same_district() {
    let mut player = Driver::open(Opening::Voyage(10));
    player.play_like(BotKind::Random);
    assert_eq!(player.stage().phase(), Phase::Lost);
    player.press(&[Key::Character('R')]);
    assert_eq!(player.app.screen_name(), "play", "one press, with no wait");
    assert_eq!(player.district().name, voyage::district(10).name);
    assert_eq!((player.stage().purse().boats, player.stage().purse().score), (Some(3), 0));
}

#[test]
fn a_run_ended_on_a_crossing_starts_again_beyond_it() {
    let mut player = Driver::open(Opening::Voyage(2));
    player.play_like(BotKind::Sly);
    player.read_and_confirm();
    player.read_and_confirm();
    player.give_up();
    player.confirm("play");
    assert_eq!(player.district().name, voyage::district(3).name);
}

#[test]
fn the_map_opens_only_the_districts_that_have_been_reached() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.choose("Voyage", "play");
    player.play_like(BotKind::Sly);

    let mut player = Driver::at_title(&storage);
    player.choose("Voyage", "map");
    player.press(&[Key::Down; 5]);
    player.confirm("play");
    assert_eq!(player.district().name, voyage::district(1).name);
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
    let config = AppConfig { bot: Some(BotKind::Sly), ..AppConfig::new(Opening::Voyage(0), 1, 0) };
    let mut watcher = Driver::launch(config, &MemoryStorage::default());
    watcher.wait(40 * 60);
    assert_eq!(watcher.district().name, voyage::district(1).name);
    assert_eq!(watcher.saved_progress(), Default::default());
}
