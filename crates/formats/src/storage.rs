//! The `Storage` trait, which hides whether a player's files are on disk, in a browser or in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// A group of stored files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    /// Progress, settings and the workshop's draft.
    Saves,
    Replays,
    /// The player's own districts.
    Districts,
}

impl Folder {
    pub const ALL: [Self; 3] = [Self::Saves, Self::Replays, Self::Districts];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Replays => "replays",
            Self::Districts => "districts",
        }
    }
}

/// Reads and writes named files in [`Folder`]s.
///
/// A name is one plain file name. Implementations refuse any that would escape its folder.
pub trait Storage {
    /// `None` when there is no such file. A file over `limit` bytes is refused unread.
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file atomically, even if the program is killed meanwhile.
    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()>;

    /// The names in a folder, sorted.
    fn list(&self, folder: Folder) -> io::Result<Vec<String>>;

    /// Runs `work` under a lock that all running copies of the game share.
    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;

    /// Where the folder is, as text to show to the player.
    fn location(&self, folder: Folder) -> String;
}

/// The first of `name_for(1)`, `name_for(2)` and so on that no file in the folder has.
///
/// Case is ignored, as some file systems ignore it. A file that already holds `reusable` counts as
/// free, so that storing the same bytes twice makes one file.
pub fn free_name(
    storage: &dyn Storage,
    folder: Folder,
    name_for: impl Fn(u32) -> String,
    reusable: Option<&[u8]>,
) -> io::Result<String> {
    let taken = storage.list(folder)?;
    let is_free = |name: &String| {
        let holds = |bytes: &[u8]| {
            storage.read(folder, name, bytes.len()).is_ok_and(|it| it.as_deref() == Some(bytes))
        };
        let lower_case = name.to_lowercase();
        taken.iter().all(|other| other.to_lowercase() != lower_case) || reusable.is_some_and(holds)
    };
    (1..u32::MAX).map(name_for).find(is_free).ok_or(io::ErrorKind::AlreadyExists.into())
}

/// Names for [`free_name`]: `stem.extension`, then `stem-2.extension` and so on.
pub fn numbered(stem: &str, extension: &str) -> impl Fn(u32) -> String {
    move |number| match number {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{number}.{extension}"),
    }
}

type Items = BTreeMap<(Folder, String), Vec<u8>>;

/// Storage that lasts as long as the program. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Items>>);

impl Storage for MemoryStorage {
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.0.borrow().get(&(folder, name.to_owned())) {
            Some(bytes) if bytes.len() > limit => Err(io::ErrorKind::FileTooLarge.into()),
            item => Ok(item.cloned()),
        }
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert((folder, name.to_owned()), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(&(folder, name.to_owned()));
        Ok(())
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().filter(|key| key.0 == folder).map(|key| key.1.clone()).collect())
    }

    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }

    fn location(&self, _folder: Folder) -> String {
        "memory".to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_name_skips_taken_ones_in_any_case_unless_they_hold_the_same_bytes() {
        let storage = MemoryStorage::default();
        let find = |reusable| {
            free_name(&storage, Folder::Districts, numbered("pond", "json"), reusable).unwrap()
        };
        assert_eq!(find(None), "pond.json");
        storage.write(Folder::Districts, "POND.json", b"first").unwrap();
        storage.write(Folder::Districts, "pond-2.json", b"second").unwrap();
        assert_eq!(find(None), "pond-3.json");
        assert_eq!(find(Some(b"second")), "pond-2.json");
        assert_eq!(find(Some(b"sec")), "pond-3.json");
    }
}
