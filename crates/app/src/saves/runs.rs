//! Unfinished runs, kept so that they can be continued. Each is two files: see [`SavedRun`].

use std::cmp::Reverse;
use std::io;

use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_formats::replay::{EXTENSION, Replay, ReplayError};
use skiffwick_formats::saves::run::SavedRun;
use skiffwick_formats::saves::{
    MAX_SAVE_BYTES, Salvaged, SaveError, SaveFile, damage_notice, keep_damaged,
};
use skiffwick_formats::storage::{Folder, Storage, describe, failure};
use skiffwick_text::{Text, text};

/// A browser has little room, so past this many the one that was left longest ago makes way.
const MAX_RUNS: usize = 10;
const PREFIX: &str = "run-";
const JSON: &str = "json";

fn file_name(id: u64, extension: &str) -> String {
    format!("{PREFIX}{id:016x}.{extension}")
}

fn id_of(name: &str, extension: &str) -> Option<u64> {
    let id = u64::from_str_radix(name.strip_prefix(PREFIX)?.split('.').next()?, 16).ok()?;
    (file_name(id, extension) == name).then_some(id)
}

pub fn is_run_file(name: &str) -> bool {
    id_of(name, JSON).or(id_of(name, EXTENSION)).is_some()
}

/// An unfinished run, as read from its two files.
pub struct LeftRun {
    pub saved: SavedRun,
    /// Its last stage is the one to continue.
    pub replay: Replay,
}

/// Reads and writes the files of unfinished runs.
pub struct RunStore<'a>(pub &'a dyn Storage);

impl RunStore<'_> {
    pub fn ids(&self) -> Vec<u64> {
        let names = self.0.list(Folder::Saves).unwrap_or_default();
        names.iter().filter_map(|name| id_of(name, JSON)).collect()
    }

    /// The latest first. Each that cannot be read gets a notice.
    pub fn read_all(&self, notices: &mut Vec<Text>) -> Vec<LeftRun> {
        let mut runs = Vec::new();
        for id in self.ids() {
            match self.read(id, notices) {
                Ok(run) => runs.push(run),
                Err(cause) => {
                    let (file, words) = (file_name(id, JSON), describe(&cause));
                    notices.push(text!("run-cannot-continue", file = file, cause = words));
                    if is_damage(&cause) {
                        _ = self.set_aside(id);
                    }
                }
            }
        }
        runs.sort_by_key(|run| Reverse(run.saved.saved_at));
        runs
    }

    fn read(&self, id: u64, notices: &mut Vec<Text>) -> io::Result<LeftRun> {
        let Salvaged { value: saved, losses } = self.read_saved(id)?;
        if saved.mode.is_none() {
            return Err(failure(text!("run-has-no-mode")));
        }
        if !losses.is_empty() {
            let (name, bytes) = (file_name(id, JSON), self.bytes(id, JSON, MAX_SAVE_BYTES)?);
            let kept_as = keep_damaged(self.0, Folder::Saves, &name, &bytes)?;
            notices.push(damage_notice(&name, Ok(&losses), &kept_as));
        }
        let replay = Replay::from_bytes(&self.bytes(id, EXTENSION, MAX_REPLAY_BYTES)?);
        Ok(LeftRun { saved, replay: replay.map_err(io::Error::other)? })
    }

    fn read_saved(&self, id: u64) -> io::Result<Salvaged<SavedRun>> {
        let saved = SavedRun::from_bytes(&self.bytes(id, JSON, MAX_SAVE_BYTES)?);
        Ok(saved.map_err(io::Error::other)?.map(|saved| SavedRun { id, ..saved }))
    }

    fn bytes(&self, id: u64, extension: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.0.read(Folder::Saves, &file_name(id, extension), limit)?;
        bytes.ok_or(io::ErrorKind::NotFound.into())
    }

    /// Keeps its files under other names, so that the player hears of the damage only once.
    fn set_aside(&self, id: u64) -> io::Result<()> {
        for extension in [JSON, EXTENSION] {
            let name = file_name(id, extension);
            if let Some(bytes) = self.0.read(Folder::Saves, &name, MAX_REPLAY_BYTES)? {
                keep_damaged(self.0, Folder::Saves, &name, &bytes)?;
            }
        }
        self.remove(id)
    }

    /// Call for each stage, before the first [`Self::write`] in it.
    pub fn write_replay(&self, id: u64, replay: &Replay) -> io::Result<()> {
        let bytes = replay.to_bytes().map_err(io::Error::other)?;
        self.0.write_later(Folder::Saves, &file_name(id, EXTENSION), bytes)
    }

    pub fn write(&self, saved: &SavedRun) -> io::Result<()> {
        self.0.write(Folder::Saves, &file_name(saved.id, JSON), &saved.to_bytes())
    }

    /// For while the boat is under way.
    pub fn write_later(&self, saved: &SavedRun) -> io::Result<()> {
        self.0.write_later(Folder::Saves, &file_name(saved.id, JSON), saved.to_bytes())
    }

    pub fn remove(&self, id: u64) -> io::Result<()> {
        [JSON, EXTENSION].iter().try_for_each(|it| self.0.remove(Folder::Saves, &file_name(id, it)))
    }

    /// Call before a new run is first saved.
    pub fn make_room_for(&self, id: u64) -> io::Result<()> {
        let ids = Vec::from_iter(self.ids().into_iter().filter(|&other| other != id));
        if ids.len() < MAX_RUNS {
            return Ok(());
        }
        let mut runs =
            Vec::from_iter(ids.into_iter().filter_map(|id| Some(self.read_saved(id).ok()?.value)));
        runs.sort_by_key(|run| Reverse(run.saved_at));
        runs.iter().skip(MAX_RUNS - 1).try_for_each(|run| self.remove(run.id))
    }
}

/// As against a disk that fails for now, or a file from a newer release.
fn is_damage(error: &io::Error) -> bool {
    let is_newer = error.get_ref().is_some_and(|cause| {
        matches!(cause.downcast_ref(), Some(SaveError::Newer(_)))
            || matches!(cause.downcast_ref(), Some(ReplayError::Newer(_)))
    });
    matches!(error.kind(), io::ErrorKind::Other | io::ErrorKind::NotFound) && !is_newer
}
