use skiffwick_core::bots::BotKind;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};

use super::driver::{Driver, numbered};
use crate::file_title;
use crate::saves::{Records, Score, TABLE_LENGTH, Table};

const PROGRESS: &str = "progress.json";

fn holding(bytes: &[u8]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.write(Folder::Saves, PROGRESS, bytes).unwrap();
    storage
}

fn contents(storage: &MemoryStorage, name: &str) -> Vec<u8> {
    storage.read(Folder::Saves, name, usize::MAX).unwrap().unwrap()
}

/// Returns what the player was first told.
fn clear_a_district(storage: &MemoryStorage) -> String {
    let mut player = Driver::at_title(storage);
    player.begin_voyage();
    let notice = player.app.notice().unwrap_or_default().to_owned();
    player.play_like(BotKind::Careful);
    assert_eq!(player.app.screen_name(), "result");
    notice
}

#[test]
fn each_damaged_save_is_set_aside_and_the_player_is_told() {
    let (first, second) = (br#"{"version": 1, "saved": {"ru"#, b"\xff\x00");
    let storage = holding(first);
    assert!(clear_a_district(&storage).contains("kept as progress.json.damaged-1"));
    assert_eq!(Driver::at_title(&storage).saved_records().districts.len(), 1);
    storage.write(Folder::Saves, PROGRESS, second).unwrap();
    clear_a_district(&storage);
    assert_eq!(contents(&storage, "progress.json.damaged-1"), first);
    assert_eq!(contents(&storage, "progress.json.damaged-2"), second);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let newer = br#"{"version": 99, "anything": []}"#;
    let storage = holding(newer);
    assert!(clear_a_district(&storage).contains("from a newer Skiffwick"));
    assert_eq!(contents(&storage, PROGRESS), newer);
}

#[test]
fn a_save_that_an_editor_has_rewritten_reads_the_same() {
    let storage = MemoryStorage::default();
    clear_a_district(&storage);
    let text = String::from_utf8(contents(&storage, PROGRESS)).unwrap();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into_bytes(), utf16] {
        let progress = Driver::at_title(&holding(&bytes)).saved_progress();
        assert_eq!(progress, Driver::at_title(&storage).saved_progress());
    }
}

#[test]
fn a_table_keeps_the_best_ten_and_one_score_for_each_run() {
    let mut progress = Records::default();
    for (run, points) in (0..15).map(|run| (run, run as u32 * 10)).chain([(14, 500)]) {
        progress.record_score(Table::Daily, Score { run, points, ..Score::default() });
    }
    let points: Vec<u32> = progress.table(Table::Daily, 0).map(|it| it.points).collect();
    assert_eq!((points.len(), points[0], points[1], points[9]), (TABLE_LENGTH, 500, 130, 50));
}

#[test]
fn a_replay_is_titled_by_its_contents_and_any_other_file_by_its_name() {
    let storage = MemoryStorage::default();
    clear_a_district(&storage);
    storage.write(Folder::Replays, "broken.skiffwick", b"Skiffwick replay").unwrap();
    let names = storage.list(Folder::Replays).unwrap();
    let title = |folder, name: &str| {
        file_title(&storage, folder, name, |_| -60).to_string().replace('\u{a0}', " ")
    };
    let titles: Vec<String> = names.iter().map(|name| title(Folder::Replays, name)).collect();
    let district = numbered(1).district().name;
    for (start, kind) in [
        (district.clone(), "Best"),
        (format!("Voyage · {district}"), "Best"),
        (format!("Voyage · {district}"), "Recent"),
    ] {
        assert!(titles.iter().any(|it| it.starts_with(&start) && it.contains(kind)), "{titles:?}");
    }
    assert!(titles.contains(&"broken.skiffwick".to_owned()));
    assert_eq!(title(Folder::Saves, PROGRESS), PROGRESS);
}
