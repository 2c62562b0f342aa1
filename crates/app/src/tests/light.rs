//! The shade, the candle and the difficulties, through the real controls.

use skiffwick_audio::{Music, SoundCommand, Tension};
use skiffwick_core::bots::BotKind;
use skiffwick_core::snapshot::SkiffPose;
use skiffwick_core::stage::Stage;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{InputEvent, Key, PadButton, PadId};

use super::driver::{CANDLE, Driver, SHADE, numbered};
use super::version_1::old_home;
use crate::saves::{Edition, Table};
use crate::{Effect, Opening};

impl Driver {
    pub fn skiff(&self, player: usize) -> SkiffPose {
        *self.snapshot().skiffs().nth(player).unwrap().1
    }

    fn rowing() -> Self {
        let mut player = Self::in_maze(&["#S~~~~~~~~~~~~~~~~~~~.#"]);
        player.press(&[Key::Right]);
        player
    }
}

#[test]
fn the_shade_is_down_while_its_key_or_trigger_is() {
    let (pad, trigger) = (PadId(0), PadButton::RightTrigger);
    let mut player = Driver::rowing();
    for (down, up) in [
        (InputEvent::KeyDown(SHADE), InputEvent::KeyUp(SHADE)),
        (InputEvent::PadDown(pad, trigger), InputEvent::PadUp(pad, trigger)),
    ] {
        player.send([down]);
        player.wait(5);
        assert!(player.skiff(0).shaded);
        player.send([up]);
        assert!(!player.skiff(0).shaded);
    }
    player.press(&[CANDLE]);
    assert_eq!(player.skiff(0).candles, 0);
}

#[test]
fn each_of_two_players_has_a_shade_and_a_candle() {
    let mut players =
        Driver::in_mode("Together: the long night", "play", &MemoryStorage::default());
    players.press(&[Key::Down, Key::Character('Q')]);
    players.send([InputEvent::KeyDown(Key::LeftShift)]);
    assert_eq!(
        [0, 1].map(|it| (players.skiff(it).shaded, players.skiff(it).candles)),
        [(false, 1), (true, 0)]
    );
}

#[test]
fn retrying_is_ignored_under_way() {
    let mut player = Driver::rowing();
    player.wait(20);
    player.press(&[Key::Character('R')]);
    assert!(player.stage().tally().ticks > 20);
    player.press(&[Key::Escape, Key::Character('R')]);
    assert_eq!(player.stage().tally().ticks, 0);
}

#[test]
fn the_difficulty_changes_between_districts_and_a_run_counts_as_its_easiest() {
    let mut player = Driver::open(Opening::Voyage(numbered(1)));
    let range = |it: &Driver| {
        if let Stage::District(game) = it.stage() { game.tuning().alert_range } else { 0 }
    };
    let usual_range = range(&player);
    player.play_like(BotKind::Sly);
    player.wait(60);
    player.go_to("Next");
    player.press(&[Key::Left]);
    player.choose("Row on", "play");
    assert!(range(&player) < usual_range);
    player.play_like(BotKind::Sly);

    let progress = player.saved_progress();
    let [gentle, usual] = [Edition::Gentle, Edition::Usual].map(|it| progress.records(it));
    assert_eq!([gentle, usual].map(|it| it.districts.len()), [1, 1]);
    assert_eq!(gentle.tables[&Table::Voyage][0].points, player.stage().purse().score);
    assert!(usual.tables[&Table::Voyage][0].points < player.stage().purse().score);
}

#[test]
fn hard_opens_only_with_the_ending() {
    for (storage, next) in [(MemoryStorage::default(), "gentle"), (old_home(), "hard")] {
        let mut player = Driver::at_title(&storage);
        player.choose("Settings", "settings");
        player.choose("Difficulty", "settings");
        assert_eq!(player.app.settings().difficulty.id(), next);
    }
}

#[test]
fn the_music_follows_the_hunters_moods() {
    let mut player = Driver::open(Opening::Voyage(numbered(5)));
    player.play_like(BotKind::Careful);
    let heard = player.effects().into_iter().filter_map(|effect| match effect {
        Effect::Sound(SoundCommand::Music(Music::District { tension, .. })) => Some(tension),
        _ => None,
    });
    let heard = Vec::from_iter(std::collections::BTreeSet::from_iter(heard));
    assert_eq!(heard, [Tension::Calm, Tension::Search, Tension::Chase, Tension::GateRun]);
}
