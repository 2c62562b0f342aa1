//! The player's things in `localStorage`, because it is synchronous.

use std::io::{self, ErrorKind};

use base64::prelude::{BASE64_STANDARD, Engine};
use skiffwick_app::storage::{Folder, Storage};
use skiffwick_app::{Text, text};

use super::{page, words};

/// [`Storage`] in the browser. It holds only text, so files are in base64. `web/folders.js` reads them too.
pub struct BrowserStorage;

/// Other games may share the site, and so the store.
fn key(folder: Folder, name: &str) -> String {
    format!("skiffwick/{}/{name}", folder.name())
}

/// A browser's own messages are meant for programmers.
fn explain(error: io::Error) -> io::Error {
    let cause = match error.kind() {
        ErrorKind::StorageFull => text!("page-storage-full"),
        ErrorKind::PermissionDenied => text!("page-storage-forbidden"),
        _ => return error,
    };
    io::Error::other(words::translate(&cause))
}

impl Storage for BrowserStorage {
    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(text) = page::get_item(&key(folder, name)).map_err(explain)? else {
            return Ok(None);
        };
        // What is not base64 is handed over as it is, for the game to set aside as damaged.
        let bytes = BASE64_STANDARD.decode(&text).unwrap_or(text);
        if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(Some(bytes)) }
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::set_item(&key(folder, name), &BASE64_STANDARD.encode(bytes)).map_err(explain)
    }

    fn remove(&self, folder: Folder, name: &str) -> io::Result<()> {
        page::remove_item(&key(folder, name)).map_err(explain)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        let (keys, prefix) = (page::item_keys().map_err(explain)?, key(folder, ""));
        let mut names: Vec<String> =
            keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(String::from).collect();
        names.sort_unstable();
        Ok(names)
    }

    /// A page has no lock that can be waited for within a frame. But only the tab that has the
    /// focus plays, and `work` is over long before the player can reach another.
    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        work()
    }

    fn location(&self, _folder: Folder) -> Text {
        text!("storage-browser")
    }
}
