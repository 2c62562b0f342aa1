//! Replays and mazes that the player drops on the page, or chooses there, and the titles
//! in the page's list of stored files.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_app::input::InputEvent;
use skiffwick_app::storage::Folder;
use skiffwick_app::{App, file_title, import};

use super::page;
use super::storage::BrowserStorage;

pub fn open_any(app: &mut App) {
    let verdict = match page::new_files() {
        Ok(files) => import::accept(&files, &BrowserStorage),
        Err(cause) => Some(Err(cause.to_string())),
    };
    match verdict {
        Some(Ok(accepted)) => {
            // Any run in play is paused, to be found as it was left.
            let glance_away = [InputEvent::FocusLost, InputEvent::FocusGained];
            app.update(&mut VecDeque::from(glance_away), Duration::ZERO);
            app.open(accepted.opening);
            app.notify(accepted.summary);
        }
        Some(Err(cause)) => app.notify(cause),
        None => {}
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
        page::send_title(&file_title(&BrowserStorage, folder, &name));
    }
}
