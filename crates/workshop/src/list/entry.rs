//! The files in the player's districts folder. One is read only when it comes into view.

use std::io;
use std::rc::Rc;

use skiffwick_assets::mazes::{self, Diagnostic, ReadError, Reading};
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::storage::{Folder, Storage};
use skiffwick_view::town::Thumbnail;

use super::source::MazeSource;

/// One file in the list.
pub struct Entry {
    pub file: String,
    /// `None` until it has been read.
    pub card: Option<Card>,
}

/// All that the list keeps of a file.
pub struct Card {
    /// `None` when the file was not understood.
    pub preview: Option<Preview>,
    /// Why it cannot be played.
    pub error: Option<Diagnostic>,
}

/// A district's name and thumbnail.
pub struct Preview {
    pub name: String,
    pub thumbnail: Rc<Thumbnail>,
    pub is_guessed: bool,
}

pub fn list_entries(storage: &dyn Storage) -> io::Result<Vec<Entry>> {
    let files = storage.list(Folder::Districts)?;
    let names: Vec<&str> = files.iter().map(String::as_str).collect();
    let images = mazes::tileset_images(&names, |file| fetch(file, storage).ok());
    let is_maze = |file: &&str| {
        !file.starts_with('.') && !mazes::is_companion(file) && !images.contains(file)
    };
    Ok(names
        .iter()
        .copied()
        .filter(is_maze)
        .map(|file| Entry { file: file.to_owned(), card: None })
        .collect())
}

impl Entry {
    pub fn preview(&self) -> Option<&Preview> {
        self.card.as_ref()?.preview.as_ref()
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.card.as_ref()?.error.as_ref()
    }

    pub fn title(&self) -> &str {
        self.preview().map_or(&self.file, |preview| &preview.name)
    }

    /// Reads the file as it is now, and brings the card up to date.
    pub fn open(&mut self, storage: &dyn Storage) -> Option<Reading> {
        let reading = read(&self.file, storage).map(|(_, reading)| reading);
        let error = match &reading {
            Ok(reading) => reading.first_error(),
            Err(error) => Some(&*error.diagnostic),
        };
        let error = error.cloned();
        let preview = reading.as_ref().ok().map(|reading| Preview {
            name: reading.district.name.clone(),
            thumbnail: Thumbnail::new(&reading.district).into(),
            is_guessed: reading.is_guessed(),
        });
        self.card = Some(Card { preview, error });
        reading.ok()
    }
}

pub fn read(file: &str, storage: &dyn Storage) -> Result<(MazeSource, Reading), ReadError> {
    let bytes = fetch(file, storage).map_err(|error| ReadError::unreadable(file, &error))?;
    MazeSource::read(file, bytes, &|name| fetch(name, storage))
}

fn fetch(file: &str, storage: &dyn Storage) -> io::Result<Vec<u8>> {
    storage.read(Folder::Districts, file, MAX_MAZE_BYTES)?.ok_or(io::ErrorKind::NotFound.into())
}
