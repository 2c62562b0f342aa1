use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::BotKind;
use skiffwick_core::goal::Goal;
use skiffwick_core::night::{Boat, Night};
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{InputEvent, Key, PadButton, PadId};

use super::driver::Driver;
use super::version_1::old_home;
use crate::saves::{Edition, Table};
use crate::{AppConfig, Effect, Opening};

const DAY: u64 = 24 * 60 * 60;

fn on_day(day: u64, storage: &MemoryStorage) -> Driver {
    Driver::launch(AppConfig::new(Opening::Title, day, day * DAY), storage)
}

fn copied(player: &mut Driver) -> String {
    player.effects();
    player.activate("Copy result");
    let line = player.effects().into_iter().find_map(|effect| match effect {
        Effect::Copy(line) => Some(line.replace('\u{a0}', " ")),
        _ => None,
    });
    line.expect("something is copied")
}

#[test]
fn what_is_chosen_is_what_is_played_and_the_whole_run_verifies() {
    let mut player = Driver::open(Opening::Title);
    player.begin_long_night();
    player.win_night();
    player.press(&[Key::Down]);
    player.send([InputEvent::FocusWidget(3)]);
    let charm = player.app.widgets().into_iter().find(|it| it.is_focused).unwrap().label;
    player.confirm("choosing-canal");
    player.press(&[Key::Escape]);
    player.choose(&charm, "choosing-canal");
    let canal = player.app.widgets().into_iter().find(|it| it.is_focused).unwrap();
    player.confirm("play");
    assert_eq!(canal.label, player.district().name);

    player.press(&[Key::Escape]);
    player.activate("Almanac");
    let weather = canal.value.split(", ").next().unwrap();
    assert!(player.words().contains(&charm) && player.words().contains(weather));
    player.press(&[Key::Escape]);
    player.choose("Row on", "play");

    player.win_nights(3);
    assert!(matches!(Goal::of(&player.district().maze), Goal::SetPiece(_)));
    let replay = player.latest_replay();
    assert_eq!(replay.stages()[3].setup().night.unwrap().charms.count(), 3);
    assert_eq!(replay.verify().unwrap().score, player.stage().purse().score);
    assert_eq!(player.saved_records().table(Table::LongNight, 0).count(), 1);
}

#[test]
fn a_friend_who_types_the_seed_gets_the_same_run() {
    let mut player = on_day(77, &MemoryStorage::default());
    player.choose("The long night", "long-night");
    player.confirm("play");
    let start = player.stage().clone();
    player.play_like(BotKind::Random);
    player.wait(150);
    let words = player.words();
    for part in ["The way that you took", "Sunk by", "New in the almanac"] {
        assert!(words.contains(part), "{words}");
    }
    let line = copied(&mut player);
    let seed = &line.split_once("Seed ").unwrap().1[..6];

    let mut friend = on_day(78, &MemoryStorage::default());
    friend.choose("The long night", "long-night");
    friend.choose("Enter a seed", "seed");
    friend.confirm("seed");
    assert!(friend.notices().contains("six digits"));
    friend.write(&format!("x{seed}"));
    friend.confirm("play");
    assert!(friend.stage() == &start);
}

#[test]
fn a_pad_can_spell_a_seed() {
    let mut player = Driver::open(Opening::Title);
    player.choose("The long night", "long-night");
    player.choose("Enter a seed", "seed");
    for button in [PadButton::Right, PadButton::Up, PadButton::Right] {
        player.send([InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)]);
    }
    assert_eq!(player.find("Enter a seed").1.value.trim(), "90");
}

#[test]
fn stamps_open_boats_and_the_last_one_rowed_is_remembered() {
    let storage = MemoryStorage::default();
    let mut player = Driver::at_title(&storage);
    player.choose("The long night", "long-night");
    player.activate("Punt");
    assert!(!player.find("Set off").1.is_enabled && player.words().contains("8 more stamps"));

    player.app.context().saves.change_progress(|progress| {
        let records = progress.records_mut(Edition::Usual);
        DistrictId::all()
            .skip(1)
            .take(7)
            .for_each(|it| records.record_clear(it.id(), Default::default()));
    });
    player.app.open(Opening::Voyage(DistrictId::FIRST));
    player.play_like(BotKind::Sly);
    assert!(player.words().contains("New boat for the long night: Punt"));

    for choice in [Some("Punt"), None] {
        let mut player = Driver::at_title(&storage);
        player.choose("The long night", "long-night");
        choice.into_iter().for_each(|boat| player.activate(boat));
        player.choose("Set off", "play");
        player.play_like(BotKind::Random);
        assert_eq!(player.latest_replay().stages()[0].setup().night.unwrap().boat, Boat::Punt);
    }
}

#[test]
fn the_daily_run_follows_the_utc_date_and_nothing_else() {
    let daily = |seed, time| {
        let mut player =
            Driver::launch(AppConfig::new(Opening::Title, seed, time), &MemoryStorage::default());
        player.choose("Daily", "daily");
        player.confirm("play");
        player.stage().clone()
    };
    assert!(daily(1, 20_000 * DAY) == daily(2, 20_001 * DAY - 1));
    assert!(daily(1, 20_000 * DAY) != daily(1, 20_001 * DAY));
}

#[test]
fn a_streak_counts_dates_in_a_row_and_is_in_the_line_to_copy() {
    let storage = MemoryStorage::default();
    let row = |day| {
        let mut player = on_day(day, &storage);
        player.choose("Daily", "daily");
        player.confirm("play");
        player.play_like(BotKind::Random);
        player.wait(150);
        assert_eq!(player.latest_replay().stages()[0].setup().night, Some(Night::daily(day)));
        let line = copied(&mut player);
        player.choose("Leave", "daily");
        assert_eq!(copied(&mut player), line);
        line
    };
    let lines = [20_000, 20_001, 20_003].map(row);
    assert!(
        lines[1].starts_with(
            "Skiffwick · Daily, 5 Oct 2024 · 2 days in a row · Night 1 · Topiary Square"
        ),
        "{lines:?}"
    );
    assert!(!lines[2].contains("in a row"));
    let progress = on_day(0, &storage).saved_progress();
    assert_eq!([20_002, 20_004, 20_005].map(|day| progress.daily_streak(day * DAY)), [2, 1, 0]);
}

#[test]
fn the_scores_of_the_old_endless_mode_are_still_shown() {
    let mut player = Driver::at_title(&old_home());
    let progress = player.saved_progress();
    let best = progress.records(Edition::Earlier).table(Table::Endless, 0).next().unwrap();
    player.choose("Scores", "scores");
    (0..6).for_each(|_| player.activate("Top ten"));
    assert!(player.words().contains("Endless") && player.words().contains(&best.reached));
}
