//! Loads and saves one versioned JSON file. A damaged file is backed up, a newer one left alone.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use skiffwick_formats::storage::{Folder, Storage, free_name};

pub(super) const MAX_SAVE_BYTES: usize = 4 << 20;

/// A value that is stored as one versioned JSON file.
pub trait SaveFile: Serialize + DeserializeOwned + Default {
    const FILE_NAME: &str;
    const VERSION: u32;
}

/// Why a save file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is in format {0}, from a newer Skiffwick, and is left untouched")]
    Newer(u32),
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
    #[error(transparent)]
    Storage(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    saved: T,
}

/// The version is read first and alone, since a newer format may differ in everything else.
pub fn parse<T: SaveFile>(bytes: &[u8]) -> Result<T, SaveError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str::<Versioned>(&text)?.version {
        newer if newer > T::VERSION => Err(SaveError::Newer(newer)),
        _ => Ok(serde_json::from_str::<Envelope<T>>(&text)?.saved),
    }
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// A save file's value, held in memory.
///
/// Changes are applied to the file as it is at that moment, so two copies of the game both keep theirs.
pub struct Stored<T> {
    value: T,
    /// Changes that could not be written yet. They are tried again with the next.
    unsaved: Vec<Change<T>>,
}

impl<T: SaveFile> Stored<T> {
    pub fn open(storage: &dyn Storage, notices: &mut Vec<String>) -> Self {
        let mut stored = Self { value: T::default(), unsaved: Vec::new() };
        match storage.read(Folder::Saves, T::FILE_NAME, MAX_SAVE_BYTES).map_err(SaveError::from) {
            Ok(None) => {}
            Ok(Some(bytes)) => match parse(&bytes) {
                Ok(value) => stored.value = value,
                Err(SaveError::Damaged(_)) => stored.save(storage, notices),
                Err(error) => notices.push(format!("Cannot use {}: {error}.", T::FILE_NAME)),
            },
            Err(error) => notices.push(format!("Cannot read {}: {error}.", T::FILE_NAME)),
        }
        stored
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn change(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<String>,
        change: impl Fn(&mut T) + 'static,
    ) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.save(storage, notices);
    }

    fn save(&mut self, storage: &dyn Storage, notices: &mut Vec<String>) {
        let outcome = storage
            .with_lock(&mut || self.merge_and_write(storage, notices).map_err(io::Error::other));
        if let Err(error) = outcome {
            notices.push(format!("Cannot save {}: {error}. Play goes on.", T::FILE_NAME));
        }
    }

    fn merge_and_write(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<String>,
    ) -> Result<(), SaveError> {
        let found = storage.read(Folder::Saves, T::FILE_NAME, MAX_SAVE_BYTES)?;
        // With no file to merge with, the value in memory is written as it is.
        if let Some(bytes) = found {
            match parse::<T>(&bytes) {
                Ok(mut merged) => {
                    self.unsaved.iter().for_each(|change| change(&mut merged));
                    self.value = merged;
                }
                Err(SaveError::Damaged(cause)) => {
                    let kept_as = back_up_damaged(storage, Folder::Saves, T::FILE_NAME, &bytes)?;
                    notices.push(format!(
                        "{} was damaged ({cause}). It is set aside as {kept_as}.",
                        T::FILE_NAME
                    ));
                }
                Err(error) => return Err(error),
            }
        }
        let json =
            serde_json::to_vec_pretty(&Envelope { version: T::VERSION, saved: &self.value })?;
        storage.write(Folder::Saves, T::FILE_NAME, &json)?;
        self.unsaved.clear();
        Ok(())
    }
}

/// Copies a damaged file to an unused name, and returns that name.
pub(super) fn back_up_damaged(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
    bytes: &[u8],
) -> io::Result<String> {
    let free = free_name(storage, folder, |number| format!("{name}.damaged-{number}"), None)?;
    storage.write(folder, &free, bytes)?;
    Ok(free)
}
