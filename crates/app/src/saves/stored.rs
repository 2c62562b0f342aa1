//! Keeps one save file and its value in memory in step.

use std::io;

use skiffwick_formats::saves::{MAX_SAVE_BYTES, SaveError, SaveFile, damage_notice, keep_damaged};
use skiffwick_formats::storage::{Folder, Storage, describe};
use skiffwick_text::{Text, text};

type Change<T> = Box<dyn Fn(&mut T)>;

/// A save file's value, held in memory.
///
/// Changes are applied to the file as it is at that moment, so two copies of the game both keep theirs.
#[derive(Default)]
pub struct Stored<T> {
    value: T,
    /// Changes that are in `value` but could not be written yet.
    unsaved: Vec<Change<T>>,
    /// The player has been told that the file cannot be used, and need not hear it at every retry.
    is_failing: bool,
}

impl<T: SaveFile> Stored<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn change(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<Text>,
        change: impl Fn(&mut T) + 'static,
    ) {
        change(&mut self.value);
        self.unsaved.push(Box::new(change));
        self.is_failing = false;
        self.sync(storage, notices);
    }

    /// Reads the file, and writes it if there are changes to add or damage to mend.
    pub fn sync(&mut self, storage: &dyn Storage, notices: &mut Vec<Text>) {
        let needs_writing = self.has_unsaved() || !self.load(storage).is_ok_and(|it| it.is_none());
        let outcome = match needs_writing {
            true => storage.with_lock(&mut || self.merge_and_write(storage, notices)),
            false => Ok(()),
        };
        if let (Err(cause), false) = (&outcome, self.is_failing) {
            let (file, cause) = (T::FILE_NAME, describe(cause));
            notices.push(match self.has_unsaved() {
                true => text!("save-cannot-save", file = file, cause = cause),
                false => text!("save-cannot-use", file = file, cause = cause),
            });
        }
        self.is_failing = outcome.is_err();
    }

    /// Takes what the file holds, with the unsaved changes on top. With no file, or nothing to be
    /// had from it, the value stays as it is.
    fn load(&mut self, storage: &dyn Storage) -> io::Result<Option<Damage>> {
        let Some(bytes) = storage.read(Folder::Saves, T::FILE_NAME, MAX_SAVE_BYTES)? else {
            return Ok(None);
        };
        let losses = match T::from_bytes(&bytes) {
            Ok(found) => {
                self.value = found.value;
                self.unsaved.iter().for_each(|change| change(&mut self.value));
                Ok(found.losses)
            }
            Err(newer @ SaveError::Newer(_)) => return Err(io::Error::other(newer)),
            Err(damaged) => Err(damaged),
        };
        Ok((!losses.as_ref().is_ok_and(Vec::is_empty)).then_some(Damage { bytes, losses }))
    }

    fn merge_and_write(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<Text>,
    ) -> io::Result<()> {
        if let Some(Damage { bytes, losses }) = self.load(storage)? {
            let kept_as = keep_damaged(storage, Folder::Saves, T::FILE_NAME, &bytes)?;
            notices.push(damage_notice(
                T::FILE_NAME,
                losses.as_deref().map_err(Text::from),
                &kept_as,
            ));
        }
        storage.write(Folder::Saves, T::FILE_NAME, &self.value.to_bytes())?;
        self.unsaved.clear();
        Ok(())
    }
}

/// A damaged file, with where its bad values are or why none of it could be read.
struct Damage {
    bytes: Vec<u8>,
    losses: Result<Vec<String>, SaveError>,
}
