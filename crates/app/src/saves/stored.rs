//! One versioned JSON document that is never lost, whatever is found on the shelf.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::{Folder, Storage};

const MAX_SAVE_BYTES: usize = 4 << 20;

pub trait Document: Serialize + DeserializeOwned + Default {
    const FILE_NAME: &str;
    const VERSION: u32;
}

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
pub fn parse<T: Document>(bytes: &[u8]) -> Result<T, SaveError> {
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

/// Changes are applied to the file as it is at that moment, so two copies of the game both keep theirs.
pub struct Stored<T> {
    value: T,
    /// Changes that could not be written yet. They are tried again with the next.
    unsaved: Vec<Change<T>>,
}

impl<T: Document> Stored<T> {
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
            .exclusively(&mut || self.merge_and_write(storage, notices).map_err(io::Error::other));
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
        // Where there is no file to merge with, what this copy holds is all that is known.
        if let Some(bytes) = found {
            match parse::<T>(&bytes) {
                Ok(mut merged) => {
                    self.unsaved.iter().for_each(|change| change(&mut merged));
                    self.value = merged;
                }
                Err(SaveError::Damaged(cause)) => {
                    let kept_as = set_aside(storage, Folder::Saves, T::FILE_NAME, &bytes)?;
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

/// Copies a damaged item to a name that nothing else has, and returns that name.
pub(super) fn set_aside(
    storage: &dyn Storage,
    shelf: Folder,
    name: &str,
    bytes: &[u8],
) -> io::Result<String> {
    let taken = storage.list(shelf)?;
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let free = names.find(|name| !taken.contains(name)).unwrap_or_default();
    storage.write(shelf, &free, bytes)?;
    Ok(free)
}
