//! Messages about a maze file, and the places in it that they point to.

use std::{fmt, io};

use skiffwick_core::check::Severity;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_core::maze::{Cell, MazeError};
use skiffwick_formats::storage::describe;
use skiffwick_text::{Text, text};

use crate::wording;

/// Of a long line, this many characters are shown on each side of the place.
const CONTEXT_CHARS: usize = 48;
/// A cause may quote the file, which must not be able to fill the screen.
const MAX_CAUSE_CHARS: usize = 300;

/// An error, a warning or a note about a maze file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub cause: Text,
    /// The start of the cause, if the rest is advice for the command line.
    pub(super) finding: Option<Text>,
    pub place: Option<Place>,
    pub cells: Vec<Cell>,
}

impl Diagnostic {
    /// The cause, without any advice that only the command line can follow.
    pub fn without_advice(&self) -> &Text {
        self.finding.as_ref().unwrap_or(&self.cause)
    }

    /// As a compiler would print it. Trouble is shown in its row, with a caret beneath.
    pub fn report(&self, file: &str) -> String {
        let heading = format!(
            "{}: {}: {}",
            self.whereabouts(file),
            wording::severity(self.severity),
            self.cause
        );
        match self.place.as_ref().filter(|_| self.severity > Severity::Note) {
            Some(Place { row, caret, .. }) => format!("{heading}\n    {row}\n    {:caret$}^", ""),
            None => heading,
        }
    }

    /// `file:line:column`, or as much of that as is known.
    pub fn whereabouts(&self, file: &str) -> Text {
        let file = printable(file.chars());
        match (&self.place, self.cells.first()) {
            (Some(place), _) => format!("{file}:{}:{}", place.line, place.column).into(),
            (None, Some(cell)) => text!("maze-at-cell", file = file, x = cell.x, y = cell.y),
            (None, None) => file.into(),
        }
    }
}

/// A spot in a file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, or the part of a long one that is near the spot.
    pub row: String,
    /// How many characters of `row` come before the spot.
    pub caret: usize,
}

impl Place {
    pub(super) fn at(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = after.chars().take_while(|&symbol| symbol != '\n').take(CONTEXT_CHARS);
        let indent = left.chars().count();
        let caret = indent.min(CONTEXT_CHARS);
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: indent + 1,
            row: printable(left.chars().skip(indent - caret).chain(right)),
            caret,
        }
    }
}

/// Why a file gave no district. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub file: String,
    pub diagnostic: Box<Diagnostic>,
}

impl ReadError {
    pub(super) fn new(file: &str, diagnostic: Diagnostic) -> Self {
        Self { file: file.to_owned(), diagnostic: Box::new(diagnostic) }
    }

    /// The same error, without any advice that only the command line can follow.
    pub fn without_advice(mut self) -> Self {
        if let Some(finding) = self.diagnostic.finding.take() {
            self.diagnostic.cause = finding;
        }
        self
    }

    /// For a file whose bytes could not be had.
    pub fn unreadable(file: &str, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::FileTooLarge => {
                text!("maze-file-too-large", limit = MAX_MAZE_BYTES >> 20)
            }
            _ => text!("maze-unreadable", cause = describe(error)),
        };
        ParseError::new(cause).into_error(file, "")
    }
}

impl From<&ReadError> for Text {
    fn from(ReadError { file, diagnostic }: &ReadError) -> Self {
        let (place, cause) = (diagnostic.whereabouts(file), diagnostic.cause.clone());
        match diagnostic.place.as_ref().map_or("", |place| place.row.trim()) {
            "" => text!("maze-fault", place = place, cause = cause),
            row => text!("maze-fault-in-row", place = place, cause = cause, row = row),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Text::from(self).fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// What a reader found wrong, at a byte offset. Lines are counted only if it is reported.
#[derive(Clone, Debug)]
pub(super) struct ParseError {
    cause: Text,
    finding: Option<Text>,
    offset: Option<usize>,
}

impl From<Text> for ParseError {
    fn from(cause: Text) -> Self {
        Self::new(cause)
    }
}

impl From<MazeError> for ParseError {
    fn from(error: MazeError) -> Self {
        Self::new(wording::maze_error(error))
    }
}

impl ParseError {
    pub fn new(cause: Text) -> Self {
        Self { cause, finding: None, offset: None }
    }

    pub fn at(offset: usize, cause: impl Into<Self>) -> Self {
        Self { offset: Some(offset), ..cause.into() }
    }

    /// `advise` puts what was found in a message that goes on with advice for the command line.
    pub fn with_advice(self, advise: impl FnOnce(Text) -> Text) -> Self {
        Self { cause: advise(self.cause.clone()), finding: Some(self.cause), ..self }
    }

    pub fn into_error(self, file: &str, text: &str) -> ReadError {
        ReadError::new(file, self.locate(Severity::Error, text))
    }

    pub fn locate(self, severity: Severity, text: &str) -> Diagnostic {
        Diagnostic {
            severity,
            cause: harmless(self.cause),
            finding: self.finding.map(harmless),
            place: self.offset.map(|offset| Place::at(text, offset)),
            cells: Vec::new(),
        }
    }
}

/// A cause that quotes too much, or a control character, gives way to its English, tidied.
fn harmless(cause: Text) -> Text {
    let english = cause.to_string();
    let tidied = printable(english.chars().take(MAX_CAUSE_CHARS));
    if tidied == english { cause } else { tidied.into() }
}

/// Text from a file must not be able to send commands to a terminal.
pub(super) fn printable(text: impl Iterator<Item = char>) -> String {
    text.map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}
