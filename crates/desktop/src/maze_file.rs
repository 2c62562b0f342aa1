//! Mazes from paths.

use std::io;
use std::path::Path;

use skiffwick_assets::mazes::{self, Diagnostic, Legend, ReadError, Reading};
use skiffwick_core::check::Severity;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;

use crate::{Failure, files, terminal};

/// The option of every command that reads a maze.
#[derive(clap::Args, Default, PartialEq)]
pub struct LegendOption {
    /// What a foreign maze's marks mean, such as 'X=quay,E=gate' [default: guessed]
    #[arg(long, value_name = "MARKS")]
    legend: Option<Legend>,
}

/// Reads a maze in any format, with the tilesets that it names.
pub fn read(path: &Path, option: &LegendOption) -> Result<Reading, ReadError> {
    let label = terminal::name_of(path);
    files::protect(path);
    let bytes =
        files::read(path, MAX_MAZE_BYTES).map_err(|error| ReadError::unreadable(&label, &error))?;
    let fetch = |relative: &str| {
        let sibling = path.with_file_name(relative);
        files::protect(&sibling);
        // Opening a pipe would wait for ever.
        if sibling.metadata()?.is_file() {
            files::read(&sibling, MAX_MAZE_BYTES)
        } else {
            Err(io::Error::other("it is not a plain file"))
        }
    };
    let legend = option.legend.clone().unwrap_or_default();
    let reading = mazes::read_with_legend(&label, &bytes, &fetch, &legend)?;
    reading.images.iter().for_each(|image| files::protect(&path.with_file_name(image)));
    Ok(reading)
}

/// A district that can be played. Any warnings about it are printed, and any guesses.
pub fn load(path: &Path, legend: &LegendOption) -> Result<District, Failure> {
    let reading = read(path, legend)?;
    let district = reading.clone().playable()?;
    let is_told = |found: &&Diagnostic| found.severity == Severity::Warning || reading.is_guessed();
    for found in reading.diagnostics.iter().filter(is_told) {
        terminal::warn(found.report(&reading.file));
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
