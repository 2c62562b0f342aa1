//! The player's things on disk: a folder for each shelf, and a file for each item.

use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use skiffwick_app::storage::{Folder, Storage};

use crate::files;

const LOCK_FILE: &str = "lock";
/// No write takes this long, so whoever began it was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct FolderStorage {
    root: PathBuf,
}

impl FolderStorage {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// In the place that this system keeps for a program's data.
    pub fn usual() -> Option<Self> {
        dirs::data_dir().map(|data| Self::new(data.join("skiffwick")))
    }

    fn folder(&self, shelf: Folder) -> PathBuf {
        self.root.join(shelf.name())
    }

    fn path(&self, shelf: Folder, name: &str) -> io::Result<PathBuf> {
        if is_item_name(name) {
            Ok(self.folder(shelf).join(name))
        } else {
            let cause = format!("{name:?} is not a plain file name");
            Err(io::Error::new(ErrorKind::InvalidInput, cause))
        }
    }

    fn entries(&self, shelf: Folder) -> io::Result<Vec<DirEntry>> {
        unless_missing(fs::read_dir(self.folder(shelf)))?.into_iter().flatten().collect()
    }

    /// Clears away the halves of files that killed copies left. They are never read, so failing to
    /// costs only the space.
    fn sweep(&self, shelf: Folder) {
        for entry in self.entries(shelf).unwrap_or_default() {
            if is_abandoned(&entry) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Storage for FolderStorage {
    fn read(&self, shelf: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        unless_missing(files::read(&self.path(shelf, name)?, limit))
    }

    fn write(&self, shelf: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(shelf, name)?;
        fs::create_dir_all(self.folder(shelf))?;
        self.sweep(shelf);
        files::replace(&path, bytes)
    }

    fn remove(&self, shelf: Folder, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(shelf, name)?)).map(drop)
    }

    fn list(&self, shelf: Folder) -> io::Result<Vec<String>> {
        let entries = self.entries(shelf)?;
        let mut names: Vec<String> = entries
            .iter()
            .filter(|entry| entry.path().is_file())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| is_item_name(name))
            .collect();
        names.sort_unstable();
        Ok(names)
    }

    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.root)?;
        // The system frees the lock when the file closes, so a killed copy never leaves it held.
        let lock = File::create(self.root.join(LOCK_FILE))?;
        lock.lock()?;
        work()
    }

    fn location(&self, shelf: Folder) -> String {
        self.folder(shelf).display().to_string()
    }
}

/// Hidden files, ours and the system's, are not items.
fn is_item_name(name: &str) -> bool {
    Path::new(name).file_name() == Some(OsStr::new(name)) && !name.starts_with('.')
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    entry.file_name().to_string_lossy().starts_with(files::UNFINISHED)
        && age().is_some_and(|age| age > ABANDONED_AFTER)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests;
