//! Stored replays: the latest runs, the best ones, and any that the player has added.

use std::io;

use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_formats::replay::{EXTENSION, Replay, ReplayError};
use skiffwick_formats::saves::keep_damaged;
use skiffwick_formats::saves::progress::{Progress, Table, mark_key};
use skiffwick_formats::storage::{Folder, Storage};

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

/// A place for one of the player's own replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplaySlot {
    /// Of the run with this id.
    Recent(u64),
    /// The highest score of a table; for the daily one, of the latest date.
    BestScore(Difficulty, Table),
    /// The fastest clear of the district with this fingerprint.
    BestTime(Difficulty, u32),
}

impl ReplaySlot {
    /// Whether `new` should take the place of `old`.
    pub fn prefers(&self, new: &Replay, old: &Replay) -> bool {
        let rank =
            |table: Table, it: &Replay| (table.date_of(it.label().played_at), it.label().score);
        let time = |it: &Replay| it.stages()[0].winning_ticks().unwrap_or(u32::MAX);
        match *self {
            Self::Recent(_) => true,
            Self::BestScore(_, table) => rank(table, new) > rank(table, old),
            Self::BestTime(..) => time(new) < time(old),
        }
    }

    fn stem(&self, replay: &Replay) -> String {
        match *self {
            Self::Recent(run) => {
                format!("{RECENT}{:010}-{:04x}", replay.label().played_at, run as u16)
            }
            Self::BestScore(level, table) => {
                format!("{BEST}{}-{table:?}", level.id()).to_lowercase()
            }
            Self::BestTime(level, fingerprint) => format!("{BEST}{}-{fingerprint:08x}", level.id()),
        }
    }
}

/// Reads and writes the replays folder.
pub struct ReplayStore<'a> {
    storage: &'a dyn Storage,
    /// Ends the names of this installation's files, the only ones that are replaced or cleared away.
    mark: String,
    /// Also those of installations whose backups have been restored here.
    own_marks: Vec<String>,
}

impl<'a> ReplayStore<'a> {
    pub fn new(storage: &'a dyn Storage, progress: &Progress) -> Self {
        let mark = mark_key(progress.mark.unwrap_or(0));
        Self { storage, mark, own_marks: progress.own_marks().collect() }
    }

    pub fn names(&self) -> io::Result<Vec<(ReplayKind, String)>> {
        let is_replay = |name: &String| {
            name.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
        };
        let names = self.storage.list(Folder::Replays)?.into_iter().filter(is_replay);
        Ok(names.map(|name| (self.kind_of(&name), name)).collect())
    }

    pub fn kind_of(&self, name: &str) -> ReplayKind {
        match name {
            _ if !self.own_marks.iter().any(|mark| name.contains(&format!("-{mark}"))) => {
                ReplayKind::Shared
            }
            _ if name.starts_with(BEST) => ReplayKind::Best,
            _ if name.starts_with(RECENT) => ReplayKind::Recent,
            _ => ReplayKind::Shared,
        }
    }

    pub fn read(&self, name: &str) -> io::Result<Replay> {
        let bytes = self.storage.read(Folder::Replays, name, MAX_REPLAY_BYTES)?;
        Replay::from_bytes(&bytes.ok_or(io::ErrorKind::NotFound)?).map_err(io::Error::other)
    }

    /// Stores the replay, unless the slot holds a better one.
    pub fn save(&self, slot: &ReplaySlot, replay: &Replay) -> io::Result<()> {
        let name = format!("{}{}", slot.stem(replay), self.ending());
        let bytes = replay.to_bytes().map_err(io::Error::other)?;
        if let ReplaySlot::Recent(_) = slot {
            self.storage.write(Folder::Replays, &name, &bytes)?;
            // The replay is safe. Failing to make room only leaves more than were meant to be kept.
            _ = self.remove_oldest(&name);
            return Ok(());
        }
        self.storage.with_lock(&mut || {
            if let Some(stored) = self.storage.read(Folder::Replays, &name, MAX_REPLAY_BYTES)? {
                match Replay::from_bytes(&stored) {
                    Ok(stored) if slot.prefers(replay, &stored) => {}
                    Ok(_) | Err(ReplayError::Newer(_)) => return Ok(()),
                    Err(_) => _ = keep_damaged(self.storage, Folder::Replays, &name, &stored)?,
                }
            }
            self.storage.write(Folder::Replays, &name, &bytes)
        })
    }

    /// Names sort by date. Only those before the newest count towards the limit, so that files
    /// from a clock that was set wrong push no real ones out.
    fn remove_oldest(&self, newest: &str) -> io::Result<()> {
        let (mut older, ending) = (self.storage.list(Folder::Replays)?, self.ending());
        older
            .retain(|name| name.starts_with(RECENT) && name.ends_with(&ending) && **name < *newest);
        let mut stale = older.iter().rev().skip(MAX_RECENT - 1);
        stale.try_for_each(|name| self.storage.remove(Folder::Replays, name))
    }

    fn ending(&self) -> String {
        format!("-{}.{EXTENSION}", self.mark)
    }
}
