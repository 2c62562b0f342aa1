//! What is done about a damaged file: the original is kept, and the player is told.

use std::fmt::Display;
use std::io;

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
pub fn damage_notice(name: &str, losses: Result<&[String], impl Display>, kept_as: &str) -> String {
    let damage = match losses {
        Ok(losses) => {
            let (named, others) = losses.split_at(losses.len().min(LOSSES_NAMED));
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" and {} more", others.len())
            };
            format!("was read whole but for a bad value at {}{more}", named.join(", "))
        }
        Err(cause) => format!("is damaged and could not be read ({cause})"),
    };
    format!("{name} {damage}. The original is kept as {kept_as}.")
}
