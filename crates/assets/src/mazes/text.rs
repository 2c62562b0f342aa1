//! A file as lines that remember where they came from.

use std::borrow::Cow;

use skiffwick_core::limits::MAX_SIDE;

use skiffwick_formats::district::MAX_LINES;
use skiffwick_text::{Text, text};

use super::ParseError;

/// Text whose lines all end in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = skiffwick_formats::decode_text(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// In bytes from the start of the file.
    pub offset: usize,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn error_at(&self, index: usize, cause: impl Into<ParseError>) -> ParseError {
        ParseError::at(self.offset + index.min(self.text.len()), cause)
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines_from(text, 0)
}

pub(super) fn lines_from(text: &str, offset: usize) -> impl Iterator<Item = Line<'_>> {
    text[offset..].split('\n').map(|line| Line { text: line, offset: offset_in(text, line) })
}

/// Where `part`, which is a slice of `text`, begins.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines of a drawing, without the blank ones after it or the margin to either side.
pub(super) fn drawing<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Line<'a>>, ParseError> {
    let mut rows: Vec<Line> = lines.by_ref().take(MAX_LINES).collect();
    if let Some(extra) = lines.find(|line| !line.is_blank()) {
        return Err(extra.error_at(0, too_tall()));
    }
    while rows.pop_if(|line| line.is_blank()).is_some() {}

    let drawn = || rows.iter().filter(|line| !line.is_blank()).map(|line| line.text);
    let left = drawn().map(|text| text.len() - text.trim_ascii_start().len()).min().unwrap_or(0);
    let right = drawn().map(|text| text.trim_end().len()).max().unwrap_or(0);
    for row in &mut rows {
        let [from, to] = [left, right].map(|index| row.text.floor_char_boundary(index));
        *row = Line { text: &row.text[from..to], offset: row.offset + from };
    }
    Ok(rows)
}

pub(super) fn too_wide() -> Text {
    text!("maze-too-wide", limit = MAX_SIDE)
}

pub(super) fn too_tall() -> Text {
    text!("maze-too-tall", limit = MAX_SIDE)
}
