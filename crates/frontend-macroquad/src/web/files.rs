//! Replays and mazes that the player drops on the page, or chooses there.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_app::input::InputEvent;
use skiffwick_app::{App, import};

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
