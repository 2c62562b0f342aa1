//! Saves on a real disk, under the worst that happens to them.

mod copy;

use std::path::Path;
use std::time::Duration;
use std::{fs, iter, thread};

use skiffwick_app::saves::{Progress, Saves};
use skiffwick_core::rng::Rng;
use skiffwick_desktop::FolderStorage;

use copy::{GameCopy, app_with, play_to_the_result};

/// What the game finds when it next starts, which must be undamaged.
fn progress_in(folder: &Path) -> Progress {
    let saves = Saves::open(Box::new(FolderStorage::new(folder)));
    assert_eq!(saves.notices, []);
    saves.progress().clone()
}

fn scores_in(folder: &Path) -> Vec<u32> {
    let tables =
        progress_in(folder).records.into_values().flat_map(|records| records.tables.into_values());
    let mut scores: Vec<u32> = tables.flatten().map(|score| score.points).collect();
    scores.sort_unstable();
    scores
}

fn files_in_saves(folder: &Path) -> usize {
    fs::read_dir(folder.join("saves")).unwrap().count()
}

#[test]
fn two_hundred_kills_while_saving_lose_nothing_that_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Rng::stream(1, 0);
    let mut runs = 0;
    for _ in 0..200 {
        let mut copy = GameCopy::start(folder.path());
        copy.save_scores(runs..runs + 200);
        let first = copy.answer();
        thread::sleep(Duration::from_micros(rng.below(3000).into()));
        copy.kill();
        for answer in iter::successors(first, |_| copy.answer()) {
            assert_eq!(answer, "saved");
            runs += 1;
        }
        // It may have finished one more save than it lived to answer for.
        let found = progress_in(folder.path()).lifetime().runs;
        assert!(found == runs || found == runs + 1, "{runs} were saved, but {found} are there");
        assert_eq!(scores_in(folder.path()).last(), Some(&(found - 1)));
        runs = found;
    }
    assert!(files_in_saves(folder.path()) > 1, "no kill came in the middle of a write");
}

#[test]
fn two_copies_that_edit_and_play_lose_nothing_in_two_hundred_kills() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Rng::stream(2, 0);
    let (mut kept, mut runs_answered, mut runs_ordered) = (Vec::new(), 0, 0);
    for round in 0..100 {
        let mut copies = [(); 2].map(|()| GameCopy::start(folder.path()));
        let name = |copy, step| format!("work-{round}-{copy}-{step}");
        for (index, copy) in copies.iter_mut().enumerate() {
            for step in 0..3 {
                copy.edit(&name(index, step));
                copy.save_scores([runs_ordered]);
                runs_ordered += 1;
            }
        }
        for (index, copy) in copies.iter_mut().enumerate() {
            let first = copy.answer();
            thread::sleep(Duration::from_micros(rng.below(4000).into()));
            copy.kill();
            for (place, answer) in iter::successors(first, |_| copy.answer()).enumerate() {
                assert_eq!(answer, ["kept", "saved"][place % 2]);
                kept.extend((answer == "kept").then(|| name(index, place / 2)));
                runs_answered += u32::from(answer == "saved");
            }
        }
    }
    let runs = progress_in(folder.path()).lifetime().runs;
    assert!(runs_answered <= runs && runs < runs_ordered, "{runs_answered}, {runs}");
    let files = ["districts", "saves"].map(|it| fs::read_dir(folder.path().join(it)).unwrap());
    let stored: String = (files.into_iter().flatten().map(|file| file.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|it| it == "json"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    kept.retain(|name| !stored.contains(&format!("\"{name}\"")));
    assert_eq!(kept, [""; 0], "these were lost");
}

#[test]
fn two_copies_saving_at_once_lose_no_score() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| GameCopy::start(folder.path()));
    one.save_scores(0..30);
    other.save_scores(30..60);
    for _ in 0..30 {
        assert_eq!([one.answer().unwrap(), other.answer().unwrap()], ["saved"; 2]);
    }
    assert_eq!(scores_in(folder.path()), Vec::from_iter(0..60));
}

#[test]
fn killed_on_the_result_screen_the_score_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut copy = GameCopy::start(folder.path());
    copy.play_to_the_result();
    let score: u32 = copy.answer().unwrap().parse().unwrap();
    copy.kill();
    assert!(score > 0);
    assert_eq!(scores_in(folder.path()), [score]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_keeps_the_old_save_and_stops_no_play() {
    let folder = tempfile::tempdir().unwrap();
    let mut earlier = GameCopy::start(folder.path());
    earlier.save_scores([7]);
    assert_eq!(earlier.answer().unwrap(), "saved");

    let mut copy = GameCopy::start_on_a_full_disk(folder.path());
    copy.save_scores([8]);
    let notice = copy.answer().unwrap();
    assert!(notice.starts_with("Cannot save"), "{notice}");
    copy.play_to_the_result();
    assert!(copy.answer().unwrap().parse::<u32>().unwrap() > 0);
    assert_eq!((scores_in(folder.path()), files_in_saves(folder.path())), (vec![7], 1));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    // Permissions do not stop root, who runs CI. A file in the folder's place stops anyone.
    let obstacle = folder.path().join("saves");
    let mut app = app_with(FolderStorage::new(folder.path()));
    fs::write(&obstacle, "").unwrap();
    play_to_the_result(&mut app);
    assert!(app.notice().unwrap().starts_with("Cannot"), "{:?}", app.notice());
    assert_eq!(app.unsaved(), ["progress.json".into()]);

    // What could not be saved then goes with the next save.
    fs::remove_file(obstacle).unwrap();
    play_to_the_result(&mut app);
    assert_eq!(scores_in(folder.path()).len(), 2);
}
