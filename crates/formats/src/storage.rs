//! The boundary to wherever a player's things are kept: a folder, a browser or memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// A group of stored items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    /// Progress, settings and the workshop's draft.
    Saves,
    Replays,
    /// The player's own districts.
    Districts,
}

impl Folder {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Replays => "replays",
            Self::Districts => "districts",
        }
    }
}

/// A name is one plain file name. Implementations refuse any that would lead off its shelf.
pub trait Storage {
    /// `None` when there is no such item. An item over `limit` bytes is refused unread.
    fn read(&self, shelf: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the item whole or not at all, even if the program is killed meanwhile.
    fn write(&self, shelf: Folder, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, shelf: Folder, name: &str) -> io::Result<()>;

    /// The names on a shelf, sorted.
    fn list(&self, shelf: Folder) -> io::Result<Vec<String>>;

    /// Runs `work` while no other copy of the game is running its own.
    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;

    /// Where a player would find this shelf, to show them.
    fn whereabouts(&self, shelf: Folder) -> String;
}

type Items = BTreeMap<(Folder, String), Vec<u8>>;

/// Storage that lasts as long as the program. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Items>>);

impl Storage for MemoryStorage {
    fn read(&self, shelf: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.0.borrow().get(&(shelf, name.to_owned())) {
            Some(bytes) if bytes.len() > limit => Err(io::ErrorKind::FileTooLarge.into()),
            item => Ok(item.cloned()),
        }
    }

    fn write(&self, shelf: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert((shelf, name.to_owned()), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, shelf: Folder, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(&(shelf, name.to_owned()));
        Ok(())
    }

    fn list(&self, shelf: Folder) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().filter(|key| key.0 == shelf).map(|key| key.1.clone()).collect())
    }

    fn exclusively(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }

    fn whereabouts(&self, _shelf: Folder) -> String {
        "memory".to_owned()
    }
}
