//! What is done about a damaged file: the original is kept, and the player is told.

use std::io;

use skiffwick_text::{Text, text};

use crate::storage::{Folder, Storage, store_new};

/// More than these would not fit a notice, and the kept original has them all.
const LOSSES_NAMED: usize = 3;

/// Copies a damaged file to an unused name, and returns that name.
pub fn keep_damaged(
    storage: &dyn Storage,
    folder: Folder,
    name: &str,
    bytes: &[u8],
) -> io::Result<String> {
    store_new(storage, folder, |number| format!("{name}.damaged-{number}"), bytes)
}

/// `losses` is where the bad values were, or why nothing could be read.
pub fn damage_notice(name: &str, losses: Result<&[String], Text>, kept_as: &str) -> Text {
    let (named, others) = match losses {
        Ok(losses) => losses.split_at(losses.len().min(LOSSES_NAMED)),
        Err(cause) => return text!("save-damaged", file = name, cause = cause, copy = kept_as),
    };
    let places = named.join(", ");
    match others.len() {
        0 => text!("save-mended", file = name, places = places, copy = kept_as),
        count => {
            text!("save-mended-more", file = name, places = places, count = count, copy = kept_as)
        }
    }
}
