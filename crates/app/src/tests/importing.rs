//! Files handed to a running game, and backups.

use skiffwick_assets::mazes;
use skiffwick_core::bots::BotKind;
use skiffwick_core::district::District;
use skiffwick_core::maze::Maze;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_workshop::DraftFile;

use super::driver::{Driver, numbered};
use super::version_1::old_home;
use crate::saves::{ReplayKind, Saves};
use crate::{Effect, Opening};

const POND: &[u8] = b"#####\n#S.G#\n#####\n";

fn every_file(storage: &MemoryStorage) -> Vec<(Folder, String, Vec<u8>)> {
    let files = |folder| {
        let read = move |name: String| {
            (folder, name.clone(), storage.read(folder, &name, usize::MAX).unwrap().unwrap())
        };
        storage.list(folder).unwrap().into_iter().map(read)
    };
    Folder::ALL.into_iter().flat_map(files).collect()
}

fn back_up(storage: &MemoryStorage) -> Vec<u8> {
    let mut player = Driver::at_title(storage);
    player.choose("Settings", "settings");
    player.choose("Back up everything", "settings");
    let backup =
        |effect| if let Effect::Backup { bytes, .. } = effect { Some(bytes) } else { None };
    player.effects().into_iter().find_map(backup).unwrap()
}

#[test]
fn every_file_of_several_is_kept_once_and_replaces_no_other() {
    let mut player = Driver::open(Opening::Title);
    player.import(&[
        ("pond.txt", POND),
        ("pond.txt", POND),
        ("pond.txt", b"######\n#S..G#\n######"),
        ("Пруд.txt", POND),
    ]);
    assert_eq!(player.app.screen_name(), "play");
    assert_eq!(
        player.storage.list(Folder::Districts).unwrap(),
        ["pond-2.json", "pond.json", "пруд.json"]
    );
}

#[test]
fn a_tiled_map_finds_the_tileset_that_came_with_it() {
    let files: [(&str, &[u8]); 2] = [
        ("skiffwick.tsx", include_bytes!("../../../../mazes/tiled/skiffwick.tsx")),
        ("template.tmx", include_bytes!("../../../../mazes/tiled/template.tmx")),
    ];
    let mut player = Driver::open(Opening::Title);
    player.import(&files[1..]);
    assert!(player.notices().contains("skiffwick.tsx"));
    player.import(&files);
    assert_eq!(player.app.screen_name(), "play");
}

#[test]
fn a_bad_file_is_refused_as_what_it_was_meant_to_be() {
    let mut player = Driver::open(Opening::Title);
    for (name, bytes, cause) in [
        ("run.bin", &b"Skiffwick replay"[..], "cut off"),
        ("run.skiffwick", POND, "not a Skiffwick replay"),
        ("empty.txt", b"", "empty"),
        ("half.tgz", &back_up(&old_home())[..9000], "damaged"),
    ] {
        player.import(&[(name, bytes)]);
        assert!(player.notices().contains(cause), "{name}");
    }
    assert_eq!(every_file(&player.storage), []);
}

#[test]
fn an_unfinished_district_opens_in_the_workshop_just_as_it_was() {
    let unfinished =
        District { name: "Half".into(), ..District::bare(Maze::from_rows(&["#..#.#"]).unwrap()) };
    let mut player = Driver::open(Opening::Title);
    player.import(&[("half.json", mazes::to_json(&unfinished).as_bytes())]);
    assert_eq!(player.app.screen_name(), "workshop");
    let draft = DraftFile::default().read(&player.storage, &mut Vec::new()).unwrap();
    assert_eq!(draft.unwrap().1, unfinished);
}

#[test]
fn downloaded_saves_open_again_whatever_they_are_called() {
    let (old, mut player) = (old_home(), Driver::open(Opening::Title));
    for (_, _, bytes) in every_file(&old).iter().filter(|file| file.0 == Folder::Saves) {
        player.import(&[("download (1).json", bytes)]);
    }
    let [here, there] = [&player.storage, &old].map(|it| Saves::open(Box::new(it.clone())));
    assert_eq!(
        (&here.progress().records, here.settings()),
        (&there.progress().records, there.settings())
    );
    let draft = |storage| DraftFile::default().read(storage, &mut Vec::new()).unwrap().unwrap();
    assert_eq!(draft(&player.storage), draft(&old));
}

#[test]
fn a_backup_is_merged_and_replaces_nothing_however_often_it_is_restored() {
    let (old, mut player) = (old_home(), Driver::open(Opening::Voyage(numbered(1))));
    player.play_like(BotKind::Sly);
    player.storage.write(Folder::Districts, "my-canal.json", POND).unwrap();
    Saves::open(Box::new(player.storage.clone())).change_settings(|it| it.music_volume = 10);
    let (before, own_records) = (every_file(&player.storage), player.saved_records());

    let backup = back_up(&old);
    player.import(&[("backup.tgz", &backup)]);
    let after = every_file(&player.storage);
    assert!(before.iter().filter(|file| file.0 != Folder::Saves).all(|file| after.contains(file)));
    for (_, name, bytes) in every_file(&old).iter().filter(|file| file.0 != Folder::Saves) {
        assert!(after.iter().any(|file| file.2 == *bytes), "{name} is missing");
    }
    let saves = Saves::open(Box::new(player.storage.clone()));
    assert_eq!((player.saved_records(), saves.progress().lifetime().runs), (own_records, 8 + 1));
    assert_eq!((saves.settings().music_volume, saves.settings().effects_volume), (10, 100));
    assert!(saves.replays().names().unwrap().iter().all(|name| name.0 != ReplayKind::Shared));

    player.import(&[("backup.tgz", &backup), ("own.tgz", &back_up(&player.storage))]);
    assert_eq!(every_file(&player.storage), after);
}

#[test]
fn an_old_draft_in_a_backup_opens_and_stays_gone_once_it_is_superseded() {
    let (old_backup, mut player) = (back_up(&old_home()), Driver::open(Opening::Title));
    player.import(&[("old.tgz", &old_backup)]);
    let mut maker = Driver::in_workshop(&player.storage);
    let old = DraftFile::default().read(&old_home(), &mut Vec::new()).unwrap().unwrap().1;
    assert_eq!(maker.draft(), old);
    maker.write("c ");
    let (edited, files) = (maker.draft(), maker.files());
    assert_ne!(edited, old);

    player.import(&[("old.tgz", &old_backup)]);
    let mut elsewhere = Driver::open(Opening::Title);
    elsewhere.import(&[("new.tgz", &back_up(&player.storage))]);
    for mut player in [player, elsewhere] {
        assert_eq!((&player.draft(), &player.files()), (&edited, &files));
    }
}
