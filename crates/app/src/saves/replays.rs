//! The shelf of replays: the latest runs, the best ones, and whatever the player put there.

use std::io;

use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_core::replay::{EXTENSION, Replay, ReplayError};

use super::stored::set_aside;
use crate::storage::{Folder, Storage};

const RECENT_KEPT: usize = 20;
const RECENT: &str = "recent-";
const BEST: &str = "best-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    /// Put on the shelf by the player, and never removed.
    Shared,
    Recent,
    Best,
}

#[derive(Debug, thiserror::Error)]
pub enum ShelfError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Storage(#[from] io::Error),
}

#[derive(Clone, Copy)]
pub struct ReplayShelf<'a> {
    pub(super) storage: &'a dyn Storage,
    /// Ends the names of this player's own files, so that a friend's are never replaced or cleared away.
    pub(super) mark: u32,
}

impl ReplayShelf<'_> {
    pub fn names(self) -> io::Result<Vec<(Kept, String)>> {
        let is_replay = |name: &String| {
            name.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        };
        let kept = |name: &str| match name {
            _ if !name.ends_with(&self.name("")) => Kept::Shared,
            _ if name.starts_with(BEST) => Kept::Best,
            _ if name.starts_with(RECENT) => Kept::Recent,
            _ => Kept::Shared,
        };
        Ok(self
            .storage
            .list(Folder::Replays)?
            .into_iter()
            .filter(is_replay)
            .map(|name| (kept(&name), name))
            .collect())
    }

    pub fn read(self, name: &str) -> Result<Replay, ShelfError> {
        let bytes = self.storage.read(Folder::Replays, name, MAX_REPLAY_BYTES)?;
        Ok(Replay::from_bytes(&bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?)?)
    }

    /// Keeps a run among the latest, in place of its own earlier self. The oldest make room.
    pub fn keep_recent(self, replay: &Replay, run: u64) -> Result<(), ShelfError> {
        let name =
            self.name(&format!("{RECENT}{:010}-{:04x}", replay.label().played_at, run as u16));
        self.storage.write(Folder::Replays, &name, &replay.to_bytes()?)?;
        let mut older = self.names()?;
        older.retain(|(kept, other)| *kept == Kept::Recent && *other != name);
        for (_, stale) in older.iter().rev().skip(RECENT_KEPT - 1) {
            self.storage.remove(Folder::Replays, stale)?;
        }
        Ok(())
    }

    /// Keeps the replay as the best at `what`, unless the one kept there has as much merit.
    pub fn keep_if_best(
        self,
        what: &str,
        replay: &Replay,
        merit: fn(&Replay) -> i64,
    ) -> Result<(), ShelfError> {
        let (name, bytes) = (self.name(&format!("{BEST}{what}")), replay.to_bytes()?);
        Ok(self.storage.exclusively(&mut || {
            if let Some(kept) = self.storage.read(Folder::Replays, &name, MAX_REPLAY_BYTES)? {
                match Replay::from_bytes(&kept) {
                    Ok(kept) if merit(&kept) < merit(replay) => {}
                    Ok(_) | Err(ReplayError::Newer(_)) => return Ok(()),
                    Err(_) => _ = set_aside(self.storage, Folder::Replays, &name, &kept)?,
                }
            }
            self.storage.write(Folder::Replays, &name, &bytes)
        })?)
    }

    fn name(self, stem: &str) -> String {
        format!("{stem}-{:08x}.{EXTENSION}", self.mark)
    }
}
