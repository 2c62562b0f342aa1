use std::fs::{File, TryLockError};
use std::time::SystemTime;

use tempfile::TempDir;

use super::lock::LOCK_FILE;
use super::*;

fn fresh() -> (TempDir, FolderStorage) {
    let folder = tempfile::tempdir().unwrap();
    let storage = FolderStorage::new(folder.path().join("data"));
    (folder, storage)
}

#[test]
fn an_empty_store_reads_as_empty_and_creates_nothing() {
    let (_folder, storage) = fresh();
    assert_eq!(storage.read(Folder::Saves, "progress", 9).unwrap(), None);
    assert!(storage.list(Folder::Replays).unwrap().is_empty());
    storage.remove(Folder::Saves, "progress").unwrap();
    assert!(!storage.root.exists());
}

#[test]
fn items_are_replaced_listed_and_removed_in_each_folder() {
    let (_folder, storage) = fresh();
    for (name, bytes) in [("b", b"old"), ("a", b"one"), ("c", b"two"), ("b", b"new")] {
        storage.write(Folder::Replays, name, bytes).unwrap();
    }
    storage.remove(Folder::Replays, "c").unwrap();
    assert_eq!(storage.list(Folder::Replays).unwrap(), ["a", "b"]);
    assert_eq!(storage.read(Folder::Replays, "b", 3).unwrap().unwrap(), b"new");
    assert_eq!(storage.read(Folder::Replays, "b", 2).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(storage.read(Folder::Saves, "b", 3).unwrap(), None);
}

#[test]
fn no_name_leads_off_its_folder() {
    let (folder, storage) = fresh();
    let absolute = folder.path().join("outside");
    for name in ["", ".", "..", "../lock", "a/b", "a/", ".hidden", absolute.to_str().unwrap()] {
        let outcomes = [
            storage.write(Folder::Districts, name, b"x"),
            storage.read(Folder::Districts, name, 1).map(drop),
            storage.remove(Folder::Districts, name),
        ];
        for outcome in outcomes {
            assert_eq!(outcome.unwrap_err().kind(), ErrorKind::InvalidInput, "{name:?}");
        }
    }
}

#[test]
fn unfinished_files_are_never_listed_and_only_old_ones_are_swept() {
    let (_folder, storage) = fresh();
    let saves = storage.folder(Folder::Saves);
    fs::create_dir_all(saves.join("a folder")).unwrap();
    let leave = |name: &str, age: Duration| {
        let path = saves.join(name);
        File::create(&path).unwrap().set_modified(SystemTime::now() - age).unwrap();
        path
    };
    let abandoned = leave(&format!("{}old", files::UNFINISHED), ABANDONED_AFTER * 2);
    let under_way = leave(&format!("{}new", files::UNFINISHED), Duration::ZERO);
    leave("old save", ABANDONED_AFTER * 2);

    storage.write(Folder::Saves, "new save", b"x").unwrap();
    assert_eq!(storage.list(Folder::Saves).unwrap(), ["new save", "old save"]);
    assert!(under_way.exists() && !abandoned.exists());
}

#[test]
fn the_lock_is_held_during_the_work_and_freed_even_if_it_fails() {
    let (_folder, storage) = fresh();
    let is_free = || File::open(storage.root.join(LOCK_FILE)).unwrap().try_lock().is_ok();
    let outcome = storage.with_lock(&mut || {
        assert!(!is_free());
        Err(ErrorKind::StorageFull.into())
    });
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::StorageFull);
    assert!(is_free());
}

#[test]
fn a_stuck_lock_is_waited_for_once_and_stops_no_save() {
    let (_folder, storage) = fresh();
    fs::create_dir_all(&storage.root).unwrap();
    let held = File::create(storage.root.join(LOCK_FILE)).unwrap();
    held.lock().unwrap();
    storage.with_lock(&mut || storage.write(Folder::Saves, "a", b"saved")).unwrap();
    assert_eq!(storage.read(Folder::Saves, "a", 9).unwrap().unwrap(), b"saved");

    let mut tries = 0;
    storage.lock.wait_for(|| {
        tries += 1;
        Err(TryLockError::WouldBlock)
    });
    assert_eq!(tries, 1);
}

#[test]
fn a_file_to_hand_over_replaces_none_and_stays_in_its_folder() {
    let root = tempfile::tempdir().unwrap();
    let storage = FolderStorage::new(root.path());
    for (stem, name) in [("run", "run.x"), ("run", "run-2.x"), ("../a:b", "-a-b.x")] {
        let path = storage.hand_over("shared", stem, "x", name.as_bytes()).unwrap();
        assert_eq!(path, root.path().join("shared").join(name));
        assert_eq!(fs::read(path).unwrap(), name.as_bytes());
    }
}

#[test]
fn a_write_for_later_is_seen_by_every_later_call_and_its_failure_is_reported() {
    let root = tempfile::TempDir::new().unwrap();
    let storage = FolderStorage::new(root.path());
    storage.write_later(Folder::Saves, "run.json", vec![1; 1 << 20]).unwrap();
    assert_eq!(storage.list(Folder::Saves).unwrap(), ["run.json"]);
    storage.write_later(Folder::Saves, "run.json", vec![2; 1 << 20]).unwrap();
    storage.remove(Folder::Saves, "run.json").unwrap();
    assert_eq!(storage.read(Folder::Saves, "run.json", usize::MAX).unwrap(), None);

    std::fs::write(root.path().join("replays"), "a file in the folder's place").unwrap();
    storage.write_later(Folder::Replays, "a.skiffwick", Vec::new()).unwrap();
    assert!(storage.write_later(Folder::Saves, "run.json", Vec::new()).is_err());
}
