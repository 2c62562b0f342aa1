mod drawings;
mod foreign;
mod guesses;
mod imports;
mod limits;
mod native;
mod pictures;
mod tiled;
mod tiled_names;
mod versions;
mod wording;

use std::fs;
use std::path::{Path, PathBuf};

use skiffwick_core::check::Severity;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_core::maze::Maze;
use skiffwick_core::rng::Rng;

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

/// The rows with `#` for quay or a burrow dug into it, and a space for every other cell.
fn shape(reading: &Reading) -> Vec<String> {
    let solid = |symbol| if "#H".contains(symbol) { '#' } else { ' ' };
    reading.district.maze.rows().iter().map(|row| row.chars().map(solid).collect()).collect()
}

/// The messages of one severity, a line each.
fn said(reading: &Reading, severity: Severity) -> String {
    let found = reading.diagnostics.iter().filter(|found| found.severity == severity);
    found.map(|found| found.cause.to_string() + "\n").collect()
}

fn with_legend(bytes: &[u8], legend: &str) -> Reading {
    read_with_legend("maze", bytes, &no_siblings, &legend.parse().unwrap()).unwrap()
}

/// A walled maze of `#` and spaces, all in one piece, with a few loops.
fn random_shape(rng: &mut Rng) -> Vec<String> {
    let [across, down] = [(); 2].map(|()| 4 + rng.below(9) as usize);
    let mut rows = vec![vec!['#'; 2 * across + 1]; 2 * down + 1];
    for (x, y) in (0..across * down).map(|at| (at % across * 2 + 1, at / across * 2 + 1)) {
        rows[y][x] = ' ';
        let way = rng.below(9);
        if x > 1 && (y == 1 || way <= 4) {
            rows[y][x - 1] = ' ';
        }
        if y > 1 && (x == 1 || way >= 4) {
            rows[y - 1][x] = ' ';
        }
    }
    rows.iter().map(String::from_iter).collect()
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
