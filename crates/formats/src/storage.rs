//! The `Storage` trait, which hides whether a player's files are on disk, in a browser or in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use skiffwick_text::Text;

pub use crate::wording::{describe, failure};

/// A group of stored files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    /// Progress, settings, unfinished runs and the workshop's draft.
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

    /// As [`Self::write`], but it may return before the disk has the file, so that play does not wait.
    /// Later calls see the write as done, and the next of these reports it if it failed.
    fn write_later(&self, folder: Folder, name: &str, bytes: Vec<u8>) -> io::Result<()> {
        self.write(folder, name, &bytes)
    }

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()>;

    /// The names in a folder, sorted.
    fn list(&self, folder: Folder) -> io::Result<Vec<String>>;

    /// Runs `work` under a lock that all running copies of the game share.
    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;

    /// Where the folder is, as text to show to the player.
    fn location(&self, folder: Folder) -> Text;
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

/// Writes a file under a free name, unless one of those names already holds it. Returns the name.
pub fn store_new(
    storage: &dyn Storage,
    folder: Folder,
    name_for: impl Fn(u32) -> String,
    bytes: &[u8],
) -> io::Result<String> {
    let name = free_name(storage, folder, name_for, Some(bytes))?;
    storage.write(folder, &name, bytes)?;
    Ok(name)
}

/// Runs `work` under the storage's lock, and returns its result. The lock must not be held already.
pub fn locked<T>(storage: &dyn Storage, mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let mut result = None;
    storage.with_lock(&mut || work().map(|value| result = Some(value)))?;
    Ok(result.expect("a storage runs the work or fails"))
}

/// The start of a file name that is valid on every system: a title's letters and digits, in any
/// script, in lower case.
pub fn file_stem(title: &str) -> String {
    const MAX_BYTES: usize = 120;
    let words = title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    stem.truncate(stem.floor_char_boundary(MAX_BYTES));
    let is_port = ["com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    match stem.as_str() {
        "" => "untitled".to_owned(),
        // Windows keeps these names for devices, whatever their ending.
        name if is_port || ["con", "prn", "aux", "nul"].contains(&name) => stem + "-1",
        _ => stem,
    }
}

type Items = BTreeMap<(Folder, String), Vec<u8>>;

/// Storage that lasts as long as the program. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    items: Rc<RefCell<Items>>,
    is_full: Rc<Cell<bool>>,
}

impl MemoryStorage {
    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.set(is_full);
    }
}

impl Storage for MemoryStorage {
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.items.borrow().get(&(folder, name.to_owned())) {
            Some(bytes) if bytes.len() > limit => Err(io::ErrorKind::FileTooLarge.into()),
            item => Ok(item.cloned()),
        }
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.items.borrow_mut().insert((folder, name.to_owned()), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()> {
        self.items.borrow_mut().remove(&(folder, name.to_owned()));
        Ok(())
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        Ok(self
            .items
            .borrow()
            .keys()
            .filter(|key| key.0 == folder)
            .map(|key| key.1.clone())
            .collect())
    }

    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }

    fn location(&self, _folder: Folder) -> Text {
        "memory".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_any_script_makes_a_name_that_is_valid_everywhere() {
        for (title, stem) in [
            ("Wick Lane", "wick-lane"),
            ("Тихий канал", "тихий-канал"),
            ("../../C:\\x", "c-x"),
            ("CON", "con-1"),
            ("aux.", "aux-1"),
            ("lpt1", "lpt1-1"),
            ("Console", "console"),
            ("?!", "untitled"),
        ] {
            assert_eq!(file_stem(title), stem);
        }
        assert!(file_stem(&"𠀀".repeat(60)).len() <= 120);
    }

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
