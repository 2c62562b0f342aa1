//! The other files that a map refers to: tilesets and object templates.

use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_text::{Text, text};

use super::document::{Document, MAX_TILESETS};
use super::syntax;
use crate::mazes::{ParseError, Siblings};
use crate::mazes::{ReadError, text};

/// A map names its neighbours, but may not use that to open any file it likes.
const EXTENSIONS: [&str; 6] = [".tsx", ".tsj", ".tx", ".tj", ".xml", ".json"];

/// Opens linked files, within the limits.
pub struct Library<'a> {
    siblings: Siblings<'a>,
    files_read: usize,
    bytes_read: usize,
    /// The images that the linked files name, by their paths relative to the map.
    pub images: Vec<String>,
}

impl<'a> Library<'a> {
    pub fn new(siblings: Siblings<'a>) -> Self {
        Self { siblings, files_read: 0, bytes_read: 0, images: Vec::new() }
    }

    /// Reads the file at `path` and hands it to `take`. Any error is reported as being in that file.
    pub fn open<T>(
        &mut self,
        path: &str,
        take: impl FnOnce(Document, &mut Self) -> Result<T, ParseError>,
    ) -> Result<T, Text> {
        let is_relative = !path.starts_with(['/', '\\']) && !path.contains(':');
        if !is_relative || !EXTENSIONS.iter().any(|ending| path.to_lowercase().ends_with(ending)) {
            return Err(text!("tiled-bad-link", file = path));
        }
        let bytes = (self.siblings)(path)
            .map_err(|error| Text::from(&ReadError::unreadable(path, &error)))?;
        self.files_read += 1;
        self.bytes_read += bytes.len();
        if self.files_read > MAX_TILESETS || self.bytes_read > MAX_MAZE_BYTES {
            let mebibytes = MAX_MAZE_BYTES >> 20;
            return Err(text!("tiled-too-many-links", count = MAX_TILESETS, limit = mebibytes));
        }
        let text = text::decode(&bytes);
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let taken = syntax::parse(&text).and_then(|document| {
            let beside = |image: &String| {
                if image.starts_with('/') { image.clone() } else { format!("{folder}{image}") }
            };
            self.images.extend(document.images.iter().map(beside));
            take(document, self)
        });
        taken.map_err(|error| {
            let found = error.into_error(path, &text).diagnostic;
            text!("maze-fault", place = found.whereabouts(path), cause = found.cause)
        })
    }
}
