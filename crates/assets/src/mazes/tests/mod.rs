mod drawings;
mod imports;
mod limits;
mod native;
mod tiled;

use std::fs;
use std::path::{Path, PathBuf};

use skiffwick_core::maze::Maze;

use super::*;

fn reading(text: &str) -> Reading {
    read("maze", text.as_bytes(), &no_siblings).unwrap_or_else(|error| panic!("{error}"))
}

fn maze(text: &str) -> Maze {
    reading(text).playable().unwrap_or_else(|error| panic!("{error}")).maze
}

/// Asserts that a file is refused with a message that begins `maze:{start}`.
#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let result = read("maze", text.as_bytes(), &no_siblings).and_then(Reading::playable);
    let message = result.expect_err("the file was accepted").to_string();
    assert!(message.starts_with(&format!("maze:{start}")), "{message}");
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn reading_of_file(path: &Path) -> Reading {
    let siblings = |name: &str| fs::read(path.with_file_name(name));
    let result = read(&path.display().to_string(), &fs::read(path).unwrap(), &siblings);
    result.unwrap_or_else(|error| panic!("{error}"))
}

/// A folder of test files that are kept beside the repository, not in it.
fn shared(folder: &str) -> Option<PathBuf> {
    let path = in_repository("../shared/mazes").join(folder);
    if !path.is_dir() {
        say_skipped(&format!("there is no ../shared/mazes/{folder}"));
    }
    path.is_dir().then_some(path)
}

/// Not with `eprintln!`, whose words the harness hides when a test passes.
fn say_skipped(why: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "skipped: {why}").unwrap();
}
