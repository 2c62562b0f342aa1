//! The files on the player's shelf of districts. One is read only when it comes into view.

use std::io;

use skiffwick_assets::mazes::{self, Diagnostic, ReadError, Reading};
use skiffwick_core::limits::MAX_MAZE_BYTES;

use crate::storage::{Folder, Storage};
use skiffwick_view::town::Thumbnail;

/// What Tiled keeps beside a map, and other things that are plainly not mazes.
const COMPANIONS: [&str; 9] = [
    ".tsx",
    ".tsj",
    ".tx",
    ".tj",
    ".png",
    ".svg",
    ".schema.json",
    ".tiled-project",
    ".tiled-session",
];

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
    pub fault: Option<Diagnostic>,
}

pub struct Preview {
    pub name: String,
    pub thumbnail: Thumbnail,
}

pub fn entries(storage: &dyn Storage) -> io::Result<Vec<Entry>> {
    let is_companion =
        |file: &str| COMPANIONS.iter().any(|ending| file.to_lowercase().ends_with(ending));
    let files = storage.list(Folder::Districts)?.into_iter();
    let mazes = files.filter(|file| !file.starts_with('.') && !is_companion(file));
    Ok(mazes.map(|file| Entry { file, card: None }).collect())
}

impl Entry {
    pub fn preview(&self) -> Option<&Preview> {
        self.card.as_ref()?.preview.as_ref()
    }

    pub fn fault(&self) -> Option<&Diagnostic> {
        self.card.as_ref()?.fault.as_ref()
    }

    pub fn title(&self) -> &str {
        self.preview().map_or(&self.file, |preview| &preview.name)
    }

    /// Reads the file as it is now, and brings the card up to date.
    pub fn open(&mut self, storage: &dyn Storage) -> Option<Reading> {
        let reading = read(&self.file, storage);
        let fault = match &reading {
            Ok(reading) => reading.first_error(),
            Err(error) => Some(&*error.diagnostic),
        };
        let fault = fault.cloned();
        let preview = reading.as_ref().ok().map(|Reading { district, .. }| Preview {
            name: district.name.clone(),
            thumbnail: Thumbnail::new(district),
        });
        self.card = Some(Card { preview, fault });
        reading.ok()
    }
}

fn read(file: &str, storage: &dyn Storage) -> Result<Reading, ReadError> {
    let fetch = |name: &str| {
        storage.read(Folder::Districts, name, MAX_MAZE_BYTES)?.ok_or(io::ErrorKind::NotFound.into())
    };
    let bytes = fetch(file).map_err(|error| ReadError::unreadable(file, &error))?;
    mazes::read(file, &bytes, &fetch)
}
