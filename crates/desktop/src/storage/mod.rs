//! The player's things on disk: one directory for each [`Folder`].

mod background;
mod lock;

use std::ffi::OsStr;
use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use skiffwick_app::storage::{Folder, Storage, numbered};

use crate::{Failure, files};
use background::Background;
use lock::Lock;

/// No write takes this long, so whoever began it was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// [`Storage`] in a directory. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct FolderStorage {
    root: PathBuf,
    lock: Lock,
    background: Background,
}

impl FolderStorage {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), lock: Lock::default(), background: Background::default() }
    }

    /// In `data_dir`, or else in the place that this system keeps for a program's data.
    pub(crate) fn chosen(data_dir: Option<PathBuf>) -> Result<Self, Failure> {
        let usual = || Some(dirs::data_dir()?.join("skiffwick"));
        data_dir.or_else(usual).map(Self::new).ok_or_else(|| {
            Failure::Usage("there is no home folder to save in: name one with --data-dir".into())
        })
    }

    /// Writes a file for the player to take away, in a folder beside the others, under a name that
    /// replaces none.
    pub(crate) fn hand_over(
        &self,
        folder: &str,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let folder = path::absolute(self.root.join(folder))?;
        fs::create_dir_all(&folder)?;
        // The stem may come from a district's name.
        let stem = stem.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "-");
        let mut paths = (1..)
            .map(numbered(stem.trim_start_matches('.'), extension))
            .map(|name| folder.join(name));
        let path = paths.find(|path| !path.exists()).expect("the numbers never run out");
        files::replace(&path, bytes).map(|()| path)
    }

    /// Every use of a folder starts here, and so comes after any write that is under way.
    fn folder(&self, folder: Folder) -> PathBuf {
        self.background.wait();
        self.root.join(folder.name())
    }

    fn path(&self, folder: Folder, name: &str) -> io::Result<PathBuf> {
        if is_item_name(name) {
            Ok(self.folder(folder).join(name))
        } else {
            let cause = format!("{name:?} is not a plain file name");
            Err(io::Error::new(ErrorKind::InvalidInput, cause))
        }
    }

    fn entries(&self, folder: Folder) -> io::Result<Vec<DirEntry>> {
        unless_missing(fs::read_dir(self.folder(folder)))?.into_iter().flatten().collect()
    }

    /// Clears away the halves of files that killed copies left. They are never read, so failing to
    /// costs only the space.
    fn sweep(&self, folder: Folder) {
        for entry in self.entries(folder).unwrap_or_default() {
            if is_abandoned(&entry) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Storage for FolderStorage {
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        unless_missing(files::read(&self.path(folder, name)?, limit))
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(folder, name)?;
        fs::create_dir_all(self.folder(folder))?;
        self.sweep(folder);
        files::replace(&path, bytes)
    }

    fn write_later(&self, folder: Folder, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        let (path, folder) = (self.path(folder, name)?, self.folder(folder));
        self.background.start(move || {
            fs::create_dir_all(folder)?;
            files::replace(&path, &bytes)
        })
    }

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(folder, name)?)).map(drop)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let entries = self.entries(folder)?;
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
        let _held = self.lock.acquire(&self.root);
        work()
    }

    fn location(&self, folder: Folder) -> skiffwick_text::Text {
        self.folder(folder).display().to_string().into()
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
