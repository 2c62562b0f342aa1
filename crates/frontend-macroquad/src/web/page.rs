//! What the page does for the game. `web/game.js` supplies these functions.
//!
//! Only numbers pass between Rust and JavaScript. Text goes out as an address and a length. Longer
//! answers wait in a queue on the page, until Rust has made room for them: see `web/bridge.js`.

#![expect(unsafe_code, reason = "calls JavaScript")]

use std::io::{self, ErrorKind};
use std::iter;
use std::time::Duration;

use serde_json::Value;
use skiffwick_app::import::{ImportedFile, MAX_BYTES};
use skiffwick_app::{Text, text};

// Those marked safe at most read the memory that they are shown, and JavaScript checks its bounds.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Negative when no reply is waiting.
    safe fn reply_length() -> isize;
    /// Writes `reply_length()` bytes.
    fn take_reply(room: *mut u8);

    safe fn frame_milliseconds() -> f64;
    safe fn utc_offset_at(seconds: f64) -> i32;
    /// How many of the canvas's pixels make a CSS pixel.
    pub safe fn pixel_ratio() -> f32;
    /// Whether another tab has stored something since the last call.
    pub safe fn take_storage_change() -> bool;
    /// Something is held down or was a moment ago, so a move may repeat or a fade begin.
    pub safe fn is_in_use() -> bool;
    /// The device is worked with a finger, not a mouse.
    pub safe fn is_touch_screen() -> bool;
    safe fn show_failure(cause: *const u8, length: usize);
    safe fn take_view(json: *const u8, length: usize);
    safe fn take_words(json: *const u8, length: usize);
    safe fn take_keys(json: *const u8, length: usize);
    safe fn offer_download(name: *const u8, length: usize, bytes: *const u8, size: usize);
    safe fn copy_text(text: *const u8, length: usize);
    safe fn take_title(title: *const u8, length: usize);

    // Each of these replies with a list.
    safe fn fetch_events();
    safe fn fetch_files();
    safe fn fetch_copy_outcome();
    safe fn fetch_languages();

    // Each of these says whether it worked. If not, it replies with the error's name and message.
    safe fn storage_get(key: *const u8, length: usize) -> bool;
    safe fn storage_set(key: *const u8, length: usize, value: *const u8, size: usize) -> bool;
    safe fn storage_remove(key: *const u8, length: usize) -> bool;
    safe fn storage_keys() -> bool;
}

/// When the frame being drawn began, from the loading of the page.
pub fn frame_time() -> Duration {
    Duration::from_secs_f64(frame_milliseconds() / 1000.0)
}

/// How many seconds the local clock was ahead of UTC at a time since 1970.
pub fn utc_offset(seconds: u64) -> i32 {
    utc_offset_at(seconds as f64)
}

/// For when the game cannot draw its own message.
pub fn give_up(cause: &str) {
    show_failure(cause.as_ptr(), cause.len());
}

pub fn send_view(view: &Value) {
    let json = view.to_string();
    take_view(json.as_ptr(), json.len());
}

pub fn send_words(words: &Value) {
    let json = words.to_string();
    take_words(json.as_ptr(), json.len());
}

pub fn send_keys(keys: &Value) {
    let json = keys.to_string();
    take_keys(json.as_ptr(), json.len());
}

/// What has happened since the last call, each in JSON.
pub fn new_events() -> Vec<String> {
    fetch_events();
    iter::from_fn(next_text).collect()
}

/// The tags of the languages that the player reads, best first.
pub fn languages() -> Vec<String> {
    fetch_languages();
    iter::from_fn(next_text).collect()
}

/// The files that the player has dropped or chosen since the last call, or why each was not read.
pub fn new_files() -> Vec<Result<ImportedFile, Text>> {
    let next_file = || {
        let name = next_text()?;
        Some(match next_text()?.as_str() {
            "read" => Ok(ImportedFile { name, bytes: next_reply()? }),
            "too large" => {
                Err(text!("page-file-too-large", name = name, mebibytes = MAX_BYTES >> 20))
            }
            _ => Err(text!("page-file-unreadable", name = name)),
        })
    };
    fetch_files();
    iter::from_fn(next_file).collect()
}

/// The folder and name of the file whose title the page has asked for.
pub fn requested_file() -> Option<(String, String)> {
    next_text().zip(next_text())
}

/// Has the browser save a file.
pub fn download(name: &str, bytes: &[u8]) {
    offer_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// The browser answers later, in [`copy_outcome`].
pub fn copy(text: &str) {
    copy_text(text.as_ptr(), text.len());
}

/// Empty if a copy has worked since the last call, and otherwise why it has not.
pub fn copy_outcome() -> Option<String> {
    fetch_copy_outcome();
    next_text()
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
    if has_worked {
        return Ok(());
    }
    let kind = match next_text().as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull,
        Some("SecurityError") => ErrorKind::PermissionDenied,
        _ => ErrorKind::Other,
    };
    Err(io::Error::new(kind, next_text().unwrap_or_default()))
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
