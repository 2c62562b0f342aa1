//! Merges saves from elsewhere into the player's own. Nothing that is here is ever replaced.

use std::{fmt, io};

use skiffwick_formats::FileKind;
use skiffwick_formats::backup::{self, BackedUpFile, BackupError};
use skiffwick_formats::saves::progress::Progress;
use skiffwick_formats::saves::settings::SettingsFile;
use skiffwick_formats::saves::{SaveFile, damage_notice, draft, keep_damaged};
use skiffwick_formats::storage::{Folder, describe, failure, locked, numbered, store_new};
use skiffwick_text::{Text, text};
use skiffwick_workshop::restore_draft;

use super::runs::is_run_file;
use super::store::Saves;

/// What came of restoring a backup. It displays as a sentence or two for the player.
#[derive(Debug, Default)]
pub struct Restored {
    pub saves: usize,
    pub replays: usize,
    pub districts: usize,
    /// A line for each file that could not be restored.
    pub failures: Vec<Text>,
}

impl From<&Restored> for Text {
    fn from(&Restored { saves, replays, districts, ref failures }: &Restored) -> Self {
        let merged =
            text!("restore-merged", saves = saves, replays = replays, districts = districts);
        let failed = failures
            .first()
            .map(|first| text!("restore-failed", count = failures.len(), first = first.clone()));
        Self::joined([merged].into_iter().chain(failed), " ")
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Text::from(self).fmt(out)
    }
}

impl Saves {
    /// Takes a backup, or one save file by itself.
    pub fn restore_backup(&mut self, bytes: &[u8]) -> Result<Restored, BackupError> {
        let lone = |name: &str| {
            vec![BackedUpFile { folder: Folder::Saves, name: name.into(), bytes: bytes.into() }]
        };
        let mut files = match FileKind::of(bytes) {
            Some(FileKind::Progress) => lone(Progress::FILE_NAME),
            Some(FileKind::Settings) => lone(SettingsFile::FILE_NAME),
            Some(FileKind::Draft) => lone(draft::FILE_NAME),
            Some(FileKind::Backup | FileKind::Replay | FileKind::Run) | None => {
                backup::unpack(bytes)?
            }
        };
        // An old draft beside a newer one has been superseded.
        let is_save = |file: &BackedUpFile, name| file.folder == Folder::Saves && file.name == name;
        if files.iter().any(|file| is_save(file, draft::FILE_NAME)) {
            files.retain(|file| !is_save(file, draft::OLD_FILE_NAME));
        }
        let mut restored = Restored::default();
        for file in files {
            match self.restore_file(&file).map(|()| file.folder) {
                Ok(Folder::Saves) => restored.saves += 1,
                Ok(Folder::Replays) => restored.replays += 1,
                Ok(Folder::Districts) => restored.districts += 1,
                Err(cause) => restored.failures.push(text!(
                    "file-failed",
                    file = &file.name,
                    cause = describe(&cause)
                )),
            }
        }
        Ok(restored)
    }

    fn restore_file(
        &mut self,
        BackedUpFile { folder, name, bytes }: &BackedUpFile,
    ) -> io::Result<()> {
        match (folder, name.as_str()) {
            (Folder::Saves, Progress::FILE_NAME) => self.restore_progress(bytes),
            (Folder::Saves, SettingsFile::FILE_NAME) => self.restore_settings(bytes),
            (Folder::Saves, draft::FILE_NAME | draft::OLD_FILE_NAME) => {
                restore_draft(bytes, self.storage()).map(drop)
            }
            // Its two files must keep their names, and one that is here is this same run.
            (Folder::Saves, name) if is_run_file(name) => {
                let is_here = self.storage().list(Folder::Saves)?.iter().any(|it| it == name);
                if is_here { Ok(()) } else { self.storage().write(Folder::Saves, name, bytes) }
            }
            _ => {
                let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
                let store = || store_new(self.storage(), *folder, numbered(stem, extension), bytes);
                locked(self.storage(), store).map(drop)
            }
        }
    }

    pub fn restore_progress(&mut self, bytes: &[u8]) -> io::Result<()> {
        let theirs: Progress = self.read_incoming(bytes)?;
        self.change_progress(move |ours| ours.merge(&theirs));
        self.check_saved(Progress::FILE_NAME)
    }

    pub fn restore_settings(&mut self, bytes: &[u8]) -> io::Result<()> {
        let theirs: SettingsFile = self.read_incoming(bytes)?;
        self.change_settings(move |ours| {
            let mut merged = SettingsFile::from(ours.clone());
            merged.merge(&theirs);
            *ours = merged.into();
        });
        self.check_saved(SettingsFile::FILE_NAME)
    }

    fn read_incoming<T: SaveFile>(&mut self, bytes: &[u8]) -> io::Result<T> {
        let found = T::from_bytes(bytes).map_err(io::Error::other)?;
        if !found.losses.is_empty() {
            let kept_as = keep_damaged(self.storage(), Folder::Saves, T::FILE_NAME, bytes)?;
            self.notices.push(damage_notice(T::FILE_NAME, Ok(&found.losses), &kept_as));
        }
        Ok(found.value)
    }

    fn check_saved(&self, file: &'static str) -> io::Result<()> {
        match self.unsaved().any(|unsaved| unsaved == file.into()) {
            true => Err(failure(text!("save-error-not-saved"))),
            false => Ok(()),
        }
    }
}
