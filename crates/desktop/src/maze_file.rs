//! Mazes from paths.

use std::io;
use std::path::Path;

use skiffwick_assets::mazes::{self, ReadError, Reading};
use skiffwick_core::check::Severity;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;

use crate::{Failure, files, terminal};

/// Reads a maze in any format, with the tilesets that it names.
pub fn read(path: &Path) -> Result<Reading, ReadError> {
    let label = terminal::name_of(path);
    files::protect(path);
    let bytes =
        files::read(path, MAX_MAZE_BYTES).map_err(|error| ReadError::unreadable(&label, &error))?;
    mazes::read(&label, &bytes, &|relative| {
        let sibling = path.with_file_name(relative);
        files::protect(&sibling);
        // Opening a pipe would wait for ever.
        if sibling.metadata()?.is_file() {
            files::read(&sibling, MAX_MAZE_BYTES)
        } else {
            Err(io::Error::other("it is not a plain file"))
        }
    })
}

/// A district that can be played. Any warnings about it are printed.
pub fn load(path: &Path) -> Result<District, Failure> {
    let reading = read(path)?;
    let district = reading.clone().playable()?;
    for warning in reading.diagnostics.iter().filter(|found| found.severity == Severity::Warning) {
        terminal::warn(warning.report(&reading.file));
    }
    Ok(district)
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Bad(error.to_string())
    }
}

/// How to write a district to a file of this name.
pub fn writer_for(path: &Path) -> Result<fn(&District) -> String, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("json") => Ok(mazes::to_json),
        Some("txt") => Ok(|district| mazes::to_text(&district.maze)),
        _ => Err(Failure::wrong_ending(path, ".json or .txt")),
    }
}
