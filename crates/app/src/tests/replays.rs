//! The list of replays, what can be done with one, and the gap in a race.

use skiffwick_core::bots::BotKind;
use skiffwick_formats::replay::Replay;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::Key;

use super::driver::{Driver, numbered};
use crate::{AppConfig, Effect, Opening};

/// 23:00 in UTC on 4 October 2024.
const LATE: u64 = 20_000 * 24 * 60 * 60 + 23 * 60 * 60;

/// The first district was cleared late one evening, and the second two days before that.
fn two_runs() -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (district, time) in [(1, LATE), (2, LATE - 48 * 60 * 60)] {
        Driver::launch(AppConfig::new(Opening::Voyage(numbered(district)), 1, time), &storage)
            .play_like(BotKind::Sly);
    }
    storage
}

#[test]
fn rows_say_what_they_are_by_the_local_calendar_newest_first() {
    let mut player = Driver::launch(
        AppConfig { utc_offset: |_| 2 * 60 * 60, ..AppConfig::new(Opening::Title, 1, 0) },
        &two_runs(),
    );
    player.choose("More ways to play", "modes");
    player.choose("Replays", "replays");
    let words = player.words();
    let mut dates = Vec::from_iter(
        words.lines().filter_map(|line| line.split(" · ").find(|it| it.contains("Oct"))),
    );
    dates.dedup();
    assert_eq!(dates, ["5 Oct 2024", "3 Oct 2024"]);
    assert!(words.contains("Voyage · Wick Lane"), "{words}");
}

#[test]
fn a_replay_is_shared_raced_and_deleted() {
    let storage = two_runs();
    let count = || storage.list(Folder::Replays).unwrap().len();
    let (mut player, before) = (Driver::in_mode("Replays", "replays", &storage), count());
    player.confirm("replay dialog");
    player.choose("Share it", "replays");
    let shared = player.effects().into_iter().find_map(|effect| match effect {
        Effect::Share { stem, bytes } => Some((stem, Replay::from_bytes(&bytes).unwrap())),
        _ => None,
    });
    let (stem, replay) = shared.unwrap();
    assert!(stem.ends_with("2024-10-04") && replay.verify().is_ok(), "{stem}");

    player.confirm("replay dialog");
    player.choose("Delete", "replay dialog");
    player.confirm("replays");
    assert_eq!(count(), before, "Enter alone never deletes");
    player.confirm("replay dialog");
    player.choose("Watch", "viewer");
    player.activate("More…");
    player.choose("Delete", "viewer");
    player.choose("Delete", "replays");
    assert_eq!(count(), before - 1);

    player.confirm("replay dialog");
    player.choose("Race it", "play");
}

#[test]
fn a_race_shows_the_gap_as_it_grows() {
    let storage = MemoryStorage::default();
    let mut first = Driver::at_title(&storage);
    first.import(&[("canal.txt", b"#~S............#")]);
    first.press(&[Key::Right]);
    first.wait(400);

    let mut racer = Driver::in_mode("Echo", "replays", &storage);
    racer.confirm("play");
    racer.press(&[Key::Left]);
    racer.wait(129);
    let gap = |racer: &mut Driver| {
        racer
            .words()
            .split(" s behind")
            .next()
            .unwrap()
            .rsplit('\n')
            .next()
            .unwrap()
            .parse::<f32>()
            .unwrap()
    };
    let early = gap(&mut racer);
    racer.wait(60);
    assert!((1.5..2.2).contains(&early), "{early}");
    assert!((gap(&mut racer) - early - 1.0).abs() < 0.11);
}
