//! What the page does for the game. `web/game.js` supplies these functions.
//!
//! Only numbers pass between Rust and JavaScript. Text goes out as an address and a length. Longer
//! answers wait in a queue on the page, until Rust has made room for them: see `web/bridge.js`.

#![expect(unsafe_code, reason = "calls JavaScript")]

use std::time::Duration;
use std::{io, iter};

use skiffwick_app::import::ImportedFile;

// Those marked safe at most read the memory that they are shown, and JavaScript checks its bounds.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Negative when no reply is waiting.
    safe fn reply_length() -> isize;
    /// Writes `reply_length()` bytes.
    fn take_reply(room: *mut u8);

    safe fn frame_milliseconds() -> f64;
    /// The player is leaving the page, and this is the last frame.
    pub safe fn is_closing() -> bool;
    pub safe fn is_hidden() -> bool;
    /// Whether another tab has stored something since the last call.
    pub safe fn take_storage_change() -> bool;
    /// There was an event a moment ago, so a key may be repeating or a fade about to begin.
    pub safe fn is_in_use() -> bool;
    /// The device is worked with a finger, not a mouse.
    pub safe fn is_touch_screen() -> bool;
    safe fn show_failure(cause: *const u8, length: usize);
    safe fn label_canvas(screen: *const u8, length: usize, notice: *const u8, size: usize);
    safe fn offer_download(name: *const u8, length: usize, bytes: *const u8, size: usize);
    safe fn take_title(title: *const u8, length: usize);

    // Each of these says whether it worked. If not, its reply is the cause.
    safe fn fetch_files() -> bool;
    safe fn storage_get(key: *const u8, length: usize) -> bool;
    safe fn storage_set(key: *const u8, length: usize, value: *const u8, size: usize) -> bool;
    safe fn storage_remove(key: *const u8, length: usize) -> bool;
    safe fn storage_keys() -> bool;
}

/// When the frame being drawn began, from the loading of the page.
pub fn frame_time() -> Duration {
    Duration::from_secs_f64(frame_milliseconds() / 1000.0)
}

/// For when the game cannot draw its own message.
pub fn give_up(cause: &str) {
    show_failure(cause.as_ptr(), cause.len());
}

/// Puts into words what the canvas shows, for screen readers and tests.
pub fn describe(screen: &str, notice: &str) {
    label_canvas(screen.as_ptr(), screen.len(), notice.as_ptr(), notice.len());
}

/// The files that the player has dropped or chosen since the last call.
pub fn new_files() -> io::Result<Vec<ImportedFile>> {
    let next_file = || Some(ImportedFile { name: next_text()?, bytes: next_reply()? });
    outcome(fetch_files()).map(|()| iter::from_fn(next_file).collect())
}

/// The folder and name of the file whose title the page has asked for.
pub fn requested_file() -> Option<(String, String)> {
    next_text().zip(next_text())
}

/// Has the browser save a file.
pub fn download(name: &str, bytes: &[u8]) {
    offer_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

pub fn send_title(title: &str) {
    take_title(title.as_ptr(), title.len());
}

pub fn get_item(key: &str) -> io::Result<Option<Vec<u8>>> {
    outcome(storage_get(key.as_ptr(), key.len())).map(|()| next_reply())
}

pub fn set_item(key: &str, value: &str) -> io::Result<()> {
    outcome(storage_set(key.as_ptr(), key.len(), value.as_ptr(), value.len()))
}

pub fn remove_item(key: &str) -> io::Result<()> {
    outcome(storage_remove(key.as_ptr(), key.len()))
}

pub fn item_keys() -> io::Result<Vec<String>> {
    outcome(storage_keys()).map(|()| iter::from_fn(next_text).collect())
}

fn outcome(has_worked: bool) -> io::Result<()> {
    if has_worked { Ok(()) } else { Err(io::Error::other(next_text().unwrap_or_default())) }
}

fn next_text() -> Option<String> {
    next_reply().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn next_reply() -> Option<Vec<u8>> {
    let mut reply = vec![0; reply_length().try_into().ok()?];
    // SAFETY: the room is as long as the reply, and nothing has touched the queue since it was measured.
    unsafe { take_reply(reply.as_mut_ptr()) };
    Some(reply)
}
