//! Stored replays: the latest runs, the best ones, and any that the player has added.

use std::io;

use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_core::replay::{EXTENSION, Replay, ReplayError};
use skiffwick_formats::storage::{Folder, Storage};

use super::progress::Progress;
use super::stored::{MAX_SAVE_BYTES, SaveFile, back_up_damaged, parse};

const MAX_RECENT: usize = 20;
const RECENT: &str = "recent-";
const BEST: &str = "best-";

/// Why a replay is stored, which decides whether it may be replaced or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReplayKind {
    /// Added by the player, and never removed.
    Shared,
    Recent,
    Best,
}

/// Why a replay could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum ReplayStoreError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Storage(#[from] io::Error),
}

/// Reads and writes the replays folder.
#[derive(Clone, Copy)]
pub struct ReplayStore<'a> {
    pub(super) storage: &'a dyn Storage,
    /// Ends the names of this player's own files, so that a friend's are never replaced or cleared away.
    pub(super) mark: u32,
}

impl<'a> ReplayStore<'a> {
    /// For a caller that has no `Saves`. It writes nothing, even if the progress file is damaged.
    pub fn open(storage: &'a dyn Storage) -> Self {
        let bytes = storage.read(Folder::Saves, Progress::FILE_NAME, MAX_SAVE_BYTES).ok().flatten();
        let mark = bytes.and_then(|bytes| parse::<Progress>(&bytes).ok()?.mark);
        Self { storage, mark: mark.unwrap_or(0) }
    }

    pub fn names(self) -> io::Result<Vec<(ReplayKind, String)>> {
        let is_replay = |name: &String| {
            name.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        };
        Ok(self
            .storage
            .list(Folder::Replays)?
            .into_iter()
            .filter(is_replay)
            .map(|name| (self.kind_of(&name), name))
            .collect())
    }

    pub fn kind_of(self, name: &str) -> ReplayKind {
        match name {
            _ if !name.ends_with(&self.name("")) => ReplayKind::Shared,
            _ if name.starts_with(BEST) => ReplayKind::Best,
            _ if name.starts_with(RECENT) => ReplayKind::Recent,
            _ => ReplayKind::Shared,
        }
    }

    pub fn read(self, name: &str) -> Result<Replay, ReplayStoreError> {
        let bytes = self.storage.read(Folder::Replays, name, MAX_REPLAY_BYTES)?;
        Ok(Replay::from_bytes(&bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?)?)
    }

    /// Stores a recent run, replacing its earlier replay, and removes the oldest over the limit.
    pub fn save_recent(self, replay: &Replay, run: u64) -> Result<(), ReplayStoreError> {
        let name =
            self.name(&format!("{RECENT}{:010}-{:04x}", replay.label().played_at, run as u16));
        self.storage.write(Folder::Replays, &name, &replay.to_bytes()?)?;
        let mut older = self.names()?;
        older.retain(|(kind, other)| *kind == ReplayKind::Recent && *other != name);
        for (_, stale) in older.iter().rev().skip(MAX_RECENT - 1) {
            self.storage.remove(Folder::Replays, stale)?;
        }
        Ok(())
    }

    /// Stores the replay as the best in `category`, unless the stored one's `quality` is as high.
    pub fn save_if_best(
        self,
        category: &str,
        replay: &Replay,
        quality: fn(&Replay) -> i64,
    ) -> Result<(), ReplayStoreError> {
        let (name, bytes) = (self.name(&format!("{BEST}{category}")), replay.to_bytes()?);
        Ok(self.storage.with_lock(&mut || {
            if let Some(stored) = self.storage.read(Folder::Replays, &name, MAX_REPLAY_BYTES)? {
                match Replay::from_bytes(&stored) {
                    Ok(stored) if quality(&stored) < quality(replay) => {}
                    Ok(_) | Err(ReplayError::Newer(_)) => return Ok(()),
                    Err(_) => _ = back_up_damaged(self.storage, Folder::Replays, &name, &stored)?,
                }
            }
            self.storage.write(Folder::Replays, &name, &bytes)
        })?)
    }

    fn name(self, stem: &str) -> String {
        format!("{stem}-{:08x}.{EXTENSION}", self.mark)
    }
}
