//! Reads a district from any maze format, and writes one as native JSON or as text.
//!
//! Each format's reader makes a `Sketch` of what the file says. Then one path completes and checks
//! it, so that every format gets the same defaults and the same messages.

mod bits;
mod companions;
mod diagnostic;
mod format;
mod grid;
mod json;
mod mirror;
mod movingai;
mod native;
mod sketch;
#[cfg(test)]
mod tests;
mod text;
mod thin;
mod tiled;
mod write;

use std::io;

use skiffwick_core::check::Severity;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;

pub use companions::is_companion;
use diagnostic::Fault;
pub use diagnostic::{Diagnostic, Place, ReadError};
use sketch::Sketch;
pub use write::{to_json, to_text};

/// Fetches a file that a maze refers to, such as a Tiled tileset, by its path relative to the maze.
pub type Siblings<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

/// For a maze that has no folder round it.
pub fn no_siblings(_path: &str) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::NotFound.into())
}

/// A maze file that was understood. It may still have errors that make it unplayable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub file: String,
    pub district: District,
    /// False when the district's name is only that of its file.
    pub is_named: bool,
    /// Errors, then warnings, then notes of what was supplied.
    pub diagnostics: Vec<Diagnostic>,
    /// Work in progress as it was saved, where a start or burrows had to be supplied.
    unfinished: Option<District>,
}

impl Reading {
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|found| found.severity == Severity::Error)
    }

    /// The district for the workshop: one that was saved unfinished comes back just as it was.
    pub fn into_editable(self) -> District {
        self.unfinished.unwrap_or(self.district)
    }

    /// The district, unless it has an error.
    pub fn playable(self) -> Result<District, ReadError> {
        match self.first_error().cloned() {
            Some(error) => Err(ReadError::new(&self.file, error)),
            None => Ok(self.district),
        }
    }
}

/// Reads, completes and checks a maze. Its contents decide the format; `file` is only a label.
pub fn read(file: &str, bytes: &[u8], siblings: Siblings) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_MAZE_BYTES {
        return Err(ReadError::unreadable(file, &io::ErrorKind::FileTooLarge.into()));
    }
    let text = text::decode(bytes);
    match format::sketch(&text, siblings) {
        Ok(sketch) => Ok(sketch.finish(file, &text)),
        Err(fault) => Err(fault.into_error(file, &text)),
    }
}

/// Reads native JSON just as it stands, with nothing supplied or checked: for work in progress.
pub fn read_unfinished(file: &str, json: &str) -> Result<District, ReadError> {
    native::read(json).map(|sketch| sketch.district).map_err(|fault| fault.into_error(file, json))
}

/// The plain ring of canal that the workshop begins with.
pub fn starter() -> District {
    let json = include_bytes!("../../../../mazes/workshop-starter.json");
    read("workshop-starter.json", json, &no_siblings).expect("the starter is valid").district
}
