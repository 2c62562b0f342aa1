//! No card, table or recording claims what did not happen.

use std::time::Duration;

use skiffwick_core::bots::BotKind;
use skiffwick_formats::replay::Replay;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, numbered};
use crate::saves::Table;
use crate::{AppConfig, Effect, Opening};

const DAY: u64 = 24 * 60 * 60;

impl Driver {
    fn card(&self) -> String {
        self.app.summary().expect("a card is showing")
    }

    fn recording(opening: Opening) -> Self {
        Self::launch(
            AppConfig { record: true, ..AppConfig::new(opening, 1, 0) },
            &MemoryStorage::default(),
        )
    }

    fn last_recording(&mut self) -> Option<Replay> {
        self.effects().into_iter().rev().find_map(|effect| match effect {
            Effect::Recorded(bytes) => Some(Replay::from_bytes(&bytes.unwrap()).unwrap()),
            _ => None,
        })
    }

    fn clear_two_districts(&mut self) {
        self.play_like(BotKind::Sly);
        self.read_and_confirm();
        self.play_like(BotKind::Sly);
    }
}

#[test]
fn a_voyage_ended_early_has_not_lit_the_town() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    player.clear_two_districts();
    player.wait(60);
    player.choose("End the run", "signing");
    assert!(player.card().starts_with("Oars in"), "{}", player.card());
}

#[test]
fn only_stamps_that_are_kept_are_shown() {
    let mut practice = Driver::in_mode("Practice", "map", &MemoryStorage::default());
    practice.confirm("play");
    let mut endless = Driver::open(Opening::Title);
    endless.choose("The long night", "long-night");
    endless.confirm("play");
    for (mut player, is_kept) in
        [(practice, false), (endless, false), (Driver::open(Opening::Voyage(numbered(1))), true)]
    {
        player.play_like(BotKind::Sly);
        assert!(player.card().contains("is lit"));
        assert_eq!(player.card().contains("Cleared"), is_kept);
        assert_eq!(player.saved_records().districts.len(), usize::from(is_kept));
    }
}

#[test]
fn a_race_is_judged_over_all_its_stages_and_always_has_a_verdict() {
    let mut first = Driver::recording(Opening::Voyage(numbered(1)));
    first.clear_two_districts();
    let echo = first.last_recording().unwrap();

    let mut same = Driver::open(Opening::Echo(echo.clone()));
    same.clear_two_districts();
    assert!(same.card().contains("A dead heat"), "{}", same.card());

    let mut late = Driver::open(Opening::Echo(echo.clone()));
    late.press(&[Key::Down]);
    late.wait(240);
    late.clear_two_districts();
    let lost = late
        .card()
        .split("The echo won by ")
        .nth(1)
        .map(|it| it.trim_end_matches(" s").parse::<f32>());
    assert!(matches!(lost, Some(Ok(_))), "{}", late.card());

    let mut sunk = Driver::open(Opening::Echo(echo));
    sunk.play_like(BotKind::Random);
    assert!(sunk.card().contains("The echo won, by 2 stages to 0"), "{}", sunk.card());
}

#[test]
fn the_daily_run_follows_the_date_after_a_sleep_and_each_date_has_its_own_table() {
    let storage = MemoryStorage::default();
    let mut player = Driver::launch(AppConfig::new(Opening::Title, 1, 20_000 * DAY), &storage);
    player.choose("Daily", "daily");
    player.confirm("play");
    let yesterdays = player.district().clone();
    player.play_like(BotKind::Sly);
    player.app.set_date(Duration::from_secs(20_001 * DAY));
    player.press(&[Key::Character('R')]);
    assert_ne!(*player.district(), yesterdays);
    player.play_like(BotKind::Sly);
    let rows = |day| player.saved_records().table(Table::Daily, day * DAY).count();
    assert_eq!([19_999, 20_000, 20_001].map(rows), [0, 1, 1]);
}

#[test]
fn a_run_that_never_set_off_does_not_replace_the_recording() {
    let mut player = Driver::recording(Opening::Voyage(numbered(1)));
    player.play_like(BotKind::Sly);
    assert!(player.last_recording().unwrap().verify().is_ok());
    player.press(&[Key::Character('R')]);
    player.wait(30);
    player.send([InputEvent::Close]);
    assert_eq!(player.last_recording(), None);
}

#[test]
fn losing_the_focus_saves_the_run_so_far_and_counts_nothing_twice() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    player.press(&[Key::Left]);
    for _ in 0..3 {
        player.wait(25);
        player.send([InputEvent::FocusLost, InputEvent::FocusGained]);
        let (lifetime, tally) = (player.saved_progress().lifetime(), player.stage().tally());
        assert_eq!(
            (lifetime.runs, lifetime.lanterns, lifetime.ticks),
            (1, tally.lanterns, tally.ticks)
        );
        assert_eq!(
            player.saved_records().tables[&Table::Voyage][0].points,
            player.stage().purse().score
        );
        player.press(&[Key::Enter]);
    }
}
