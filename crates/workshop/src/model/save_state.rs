//! Saves the document among the player's districts, without overwriting anyone else's file.

use std::io;

use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::saves::draft::{Origin, Source};
use skiffwick_formats::storage::{Folder, Storage, file_stem, free_name, locked, numbered};

/// What saving does when the file name is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    Ask,
    Replace,
    KeepBoth,
}

/// Whether a save was written, and to which file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    As(String),
    /// Nothing was written, because this file holds something else.
    NameTaken(String),
}

/// Which file the document came from, and whether it has changed since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveState {
    pub source: Source,
    /// A file among the districts that holds unsaved work for which the draft has no room.
    aside: Option<Origin>,
}

impl From<Source> for SaveState {
    fn from(source: Source) -> Self {
        Self { source, aside: None }
    }
}

impl SaveState {
    /// For a district with no changes yet, which was read from `file` if there is one. A file that
    /// the workshop did not write will not match, so saving asks before it replaces that.
    pub fn new(district: &District, file: Option<&str>) -> Self {
        let origin = file.map(|file| origin(file, district));
        Source { origin, clean_checksum: checksum(district) }.into()
    }

    pub fn has_unsaved_work(&self, district: &District) -> bool {
        checksum(district) != self.source.clean_checksum
    }

    pub fn has_a_file(&self) -> bool {
        self.source.origin.is_some()
    }

    /// Saves to the district's own file. A new or renamed district gets a file named after it.
    pub fn save(
        &mut self,
        district: &District,
        on_conflict: OnConflict,
        storage: &dyn Storage,
    ) -> io::Result<SaveOutcome> {
        let stem = file_stem(&district.name);
        let own = self.source.origin.as_ref().filter(|origin| {
            origin.district_name == district.name && origin.file.ends_with(".json")
        });
        let wanted = own.map_or_else(|| format!("{stem}.json"), |origin| origin.file.clone());
        let outcome = locked(storage, || {
            // A file that cannot be read still counts as taken.
            let is_absent =
                matches!(storage.read(Folder::Districts, &wanted, MAX_MAZE_BYTES), Ok(None));
            let is_ours = self
                .source
                .origin
                .as_ref()
                .is_some_and(|it| it.file == wanted && is_unchanged(it, storage));
            let file = match (is_absent || is_ours, on_conflict) {
                (false, OnConflict::Ask) => return Ok(SaveOutcome::NameTaken(wanted.clone())),
                (false, OnConflict::KeepBoth) => {
                    free_name(storage, Folder::Districts, numbered(&stem, "json"), None)?
                }
                _ => wanted.clone(),
            };
            write(&file, district, storage).map(|()| SaveOutcome::As(file))
        })?;
        if let SaveOutcome::As(file) = &outcome {
            self.source = Self::new(district, Some(file)).source;
            self.discard_aside(storage);
        }
        Ok(outcome)
    }

    /// Puts any unsaved work in a file of its own, and returns that file's name.
    pub fn set_aside(
        &mut self,
        district: &District,
        storage: &dyn Storage,
    ) -> io::Result<Option<String>> {
        if !self.has_unsaved_work(district) {
            self.discard_aside(storage);
            return Ok(None);
        }
        let file = locked(storage, || {
            let stem = format!("{}-unsaved", file_stem(&district.name));
            let file = match self.aside.as_ref().filter(|aside| is_unchanged(aside, storage)) {
                Some(aside) => aside.file.clone(),
                None => free_name(storage, Folder::Districts, numbered(&stem, "json"), None)?,
            };
            write(&file, district, storage).map(|()| file)
        })?;
        self.aside = Some(origin(&file, district));
        Ok(Some(file))
    }

    /// Call once the work is safe elsewhere. A file that someone has changed since is left alone.
    pub fn discard_aside(&mut self, storage: &dyn Storage) {
        if let Some(aside) = self.aside.take().filter(|aside| is_unchanged(aside, storage)) {
            // If this fails the player has one copy too many, which is no loss.
            _ = storage.remove(Folder::Districts, &aside.file);
        }
    }
}

fn write(file: &str, district: &District, storage: &dyn Storage) -> io::Result<()> {
    storage.write(Folder::Districts, file, mazes::to_json(district).as_bytes())
}

fn origin(file: &str, district: &District) -> Origin {
    Origin {
        file: file.to_owned(),
        district_name: district.name.clone(),
        checksum: checksum(district),
    }
}

fn is_unchanged(origin: &Origin, storage: &dyn Storage) -> bool {
    let held = storage.read(Folder::Districts, &origin.file, MAX_MAZE_BYTES);
    held.is_ok_and(|held| held.is_some_and(|bytes| crc32fast::hash(&bytes) == origin.checksum))
}

fn checksum(district: &District) -> u32 {
    crc32fast::hash(mazes::to_json(district).as_bytes())
}
