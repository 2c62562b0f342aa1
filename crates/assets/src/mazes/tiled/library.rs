//! The other files that a map refers to: tilesets and object templates.

use skiffwick_core::limits::MAX_MAZE_BYTES;

use super::document::{Document, MAX_TILESETS};
use super::{Fault, Siblings};
use crate::mazes::{ReadError, text};

/// A map names its neighbours, but may not use that to open any file it likes.
const EXTENSIONS: [&str; 6] = [".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"];

pub struct Library<'a> {
    siblings: Siblings<'a>,
    files_read: usize,
    bytes_read: usize,
}

impl<'a> Library<'a> {
    pub fn new(siblings: Siblings<'a>) -> Self {
        Self { siblings, files_read: 0, bytes_read: 0 }
    }

    /// Reads the file at `path` and hands it to `take`. Any fault is reported as being in that file.
    pub fn open<T>(
        &mut self,
        path: &str,
        take: impl FnOnce(Document, &mut Self) -> Result<T, Fault>,
    ) -> Result<T, String> {
        let is_relative = !path.starts_with(['/', '\\']) && !path.contains(':');
        if !is_relative || !EXTENSIONS.iter().any(|ending| path.to_lowercase().ends_with(ending)) {
            return Err(format!("{path} is not a relative path to a tileset or template"));
        }
        let bytes = (self.siblings)(path)
            .map_err(|error| ReadError::unreadable(path, &error).to_string())?;
        self.files_read += 1;
        self.bytes_read += bytes.len();
        if self.files_read > MAX_TILESETS || self.bytes_read > MAX_MAZE_BYTES {
            let mebibytes = MAX_MAZE_BYTES >> 20;
            return Err(format!(
                "the limit for linked files is {MAX_TILESETS}, and {mebibytes} MiB in all"
            ));
        }
        let text = text::decode(&bytes);
        super::parse(&text).and_then(|document| take(document, self)).map_err(|fault| {
            let found = fault.into_error(path, &text).diagnostic;
            format!("{}: {}", found.whereabouts(path), found.cause)
        })
    }
}
