mod drawings;
mod native;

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
