//! The result of reading a maze file.

use skiffwick_core::check::Severity;
use skiffwick_core::district::District;

use super::{Diagnostic, MarkMeaning, ReadError};

/// A maze file that was understood. It may still have errors that make it unplayable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub file: String,
    pub district: District,
    /// False when the district's name is only that of its file.
    pub is_named: bool,
    /// Errors, then warnings, then notes of what was supplied.
    pub diagnostics: Vec<Diagnostic>,
    /// How each mark was read. Empty unless the file is in a foreign legend.
    pub marks: Vec<MarkMeaning>,
    /// The images that a Tiled map names, by their paths relative to it.
    pub images: Vec<String>,
    /// Work in progress as it was saved, where a start or burrows had to be supplied.
    pub(super) unfinished: Option<District>,
}

impl Reading {
    pub fn is_guessed(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_guessed)
    }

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
