//! Files that the player drops on the page, or chooses there, and the titles
//! in the page's list of stored files.

use skiffwick_app::storage::Folder;
use skiffwick_app::{App, file_title, import};

use super::storage::BrowserStorage;
use super::{page, words};

pub fn open_any(app: &mut App) {
    let mut files = Vec::new();
    for file in page::new_files() {
        match file {
            Ok(file) => files.push(file),
            Err(cause) => app.notify(cause),
        }
    }
    if !files.is_empty() {
        app.import(&files);
    }
}

/// The page refuses a larger file without reading it.
#[expect(unsafe_code, reason = "JavaScript calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn largest_file() -> usize {
    import::MAX_BYTES
}

/// Answers the page's request for the title of one stored file.
#[expect(unsafe_code, reason = "JavaScript calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn request_title() {
    let Some((folder, name)) = page::requested_file() else { return };
    if let Some(folder) = Folder::ALL.into_iter().find(|it| it.name() == folder) {
        let title = file_title(&BrowserStorage, folder, &name, page::utc_offset);
        page::send_title(&words::translate(&title));
    }
}
