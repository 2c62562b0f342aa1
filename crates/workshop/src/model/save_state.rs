//! Saves the document among the player's districts, without overwriting anyone else's file.

use std::io;

use serde::{Deserialize, Serialize};
use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::storage::{Folder, Storage, free_name, numbered};

/// The file that a district was last read from or saved to, and what it held then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    file: String,
    district_name: String,
    checksum: u32,
}

impl SourceFile {
    /// A file that was written by hand or in another format will not match, so saving asks first.
    pub fn new(file: &str, district: &District) -> Self {
        Self {
            file: file.to_owned(),
            district_name: district.name.clone(),
            checksum: checksum(district),
        }
    }
}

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveState {
    origin: Option<SourceFile>,
    /// The district's checksum when it last had no unsaved changes.
    clean_checksum: u32,
}

impl SaveState {
    pub fn new(district: &District, origin: Option<SourceFile>) -> Self {
        Self { origin, clean_checksum: checksum(district) }
    }

    pub fn has_unsaved_work(&self, district: &District) -> bool {
        checksum(district) != self.clean_checksum
    }

    pub fn has_a_file(&self) -> bool {
        self.origin.is_some()
    }

    /// Saves to the district's own file. A new or renamed district gets a file named after it.
    pub fn save(
        &mut self,
        district: &District,
        on_conflict: OnConflict,
        storage: &dyn Storage,
    ) -> io::Result<SaveOutcome> {
        let stem = file_stem(&district.name);
        let own = self.origin.as_ref().filter(|origin| {
            origin.district_name == district.name && origin.file.ends_with(".json")
        });
        let mut file = own.map_or_else(|| format!("{stem}.json"), |origin| origin.file.clone());
        let mut is_written = false;
        storage.with_lock(&mut || {
            let is_ours = |bytes: Vec<u8>| {
                let held = crc32fast::hash(&bytes);
                self.origin
                    .as_ref()
                    .is_some_and(|origin| origin.file == file && origin.checksum == held)
            };
            // A file that cannot be read still counts as taken.
            let held = storage.read(Folder::Districts, &file, MAX_MAZE_BYTES);
            match (held.is_ok_and(|held| held.is_none_or(is_ours)), on_conflict) {
                (false, OnConflict::Ask) => return Ok(()),
                (false, OnConflict::KeepBoth) => {
                    file = free_name(storage, Folder::Districts, numbered(&stem, "json"), None)?
                }
                _ => {}
            }
            is_written = true;
            storage.write(Folder::Districts, &file, mazes::to_json(district).as_bytes())
        })?;
        if !is_written {
            return Ok(SaveOutcome::NameTaken(file));
        }
        *self = Self::new(district, Some(SourceFile::new(&file, district)));
        Ok(SaveOutcome::As(file))
    }

    /// Before the document is replaced, puts any unsaved work in a new file and returns its name.
    pub fn back_up_unsaved(
        &self,
        district: &District,
        storage: &dyn Storage,
    ) -> io::Result<Option<String>> {
        let mut file = None;
        if self.has_unsaved_work(district) {
            storage.with_lock(&mut || {
                let stem = format!("{}-unsaved", file_stem(&district.name));
                let name = file.insert(free_name(
                    storage,
                    Folder::Districts,
                    numbered(&stem, "json"),
                    None,
                )?);
                storage.write(Folder::Districts, name, mazes::to_json(district).as_bytes())
            })?;
        }
        Ok(file)
    }
}

fn checksum(district: &District) -> u32 {
    crc32fast::hash(mazes::to_json(district).as_bytes())
}

/// Only plain letters and digits get through, so that no name can act as a path.
fn file_stem(name: &str) -> String {
    let words = name.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    if stem.is_empty() { "district".to_owned() } else { stem }
}
