//! Files handed to a running game, as by dropping them on it: a replay, or a maze and its tilesets.

use std::io;

use skiffwick_assets::mazes;
use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_core::replay::{self, Replay, ReplayError};

use crate::Opening;
use crate::storage::{Folder, Storage};
use skiffwick_view::scene::Grouped;

/// No file that the game reads is larger.
pub const MAX_BYTES: usize = MAX_REPLAY_BYTES;

/// What comes along with a Tiled map.
const COMPANIONS: [&str; 3] = [".tsx", ".tsj", ".png"];

pub struct ImportedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Accepted {
    pub opening: Opening,
    /// A sentence or two for the player.
    pub summary: String,
}

/// Reads the first of `files` that is not just a companion, and keeps a copy so that it appears in
/// the game's lists. An error is a line for the player.
pub fn accept(files: &[ImportedFile], storage: &dyn Storage) -> Option<Result<Accepted, String>> {
    let is_companion = |file: &&ImportedFile| COMPANIONS.iter().any(|end| file.name.ends_with(end));
    let file = files.iter().min_by_key(is_companion)?;
    Some(match Replay::from_bytes(&file.bytes) {
        Ok(replay) => Ok(accept_replay(file, replay, storage)),
        Err(cause) if is_meant_as_replay(file, &cause) => Err(format!("{}: {cause}", file.name)),
        Err(_) => accept_maze(file, files, storage),
    })
}

fn is_meant_as_replay(file: &ImportedFile, cause: &ReplayError) -> bool {
    // An empty file reads as a replay that is cut off.
    file.name.ends_with(replay::EXTENSION)
        || !(file.bytes.is_empty() || *cause == ReplayError::NotAReplay)
}

fn accept_replay(file: &ImportedFile, replay: Replay, storage: &dyn Storage) -> Accepted {
    let verdict = match replay.verify() {
        Ok(run) => {
            format!("verifies: {} points, checksum {:08x}", Grouped(run.score), run.checksum)
        }
        Err(cause) => format!("does not verify: {cause}"),
    };
    let copy = keep(storage, Folder::Replays, &file.name, replay::EXTENSION, &file.bytes);
    Accepted {
        opening: Opening::Replay(replay),
        summary: format!("{} {verdict}. {copy}", file.name),
    }
}

fn accept_maze(
    file: &ImportedFile,
    files: &[ImportedFile],
    storage: &dyn Storage,
) -> Result<Accepted, String> {
    // Dropped files have no folders, so a tileset is known by the end of its path.
    let sibling = |path: &str| {
        let found = files.iter().find(|file| path.rsplit('/').next() == Some(&file.name));
        found.map(|file| file.bytes.clone()).ok_or(io::Error::other("open it with the map"))
    };
    let district = mazes::read(&file.name, &file.bytes, &sibling)
        .and_then(mazes::Reading::playable)
        .map_err(|cause| cause.to_string())?;
    let json = mazes::to_json(&district);
    let copy = keep(storage, Folder::Districts, &file.name, "json", json.as_bytes());
    Ok(Accepted {
        opening: Opening::Maze(district),
        summary: format!("Opened {}. {copy}", file.name),
    })
}

/// Stores the bytes under a name that replaces nothing, and says how that went.
fn keep(
    storage: &dyn Storage,
    shelf: Folder,
    offered: &str,
    extension: &str,
    bytes: &[u8],
) -> String {
    let stem = offered.rsplit_once('.').map_or(offered, |(stem, _)| stem);
    let stem = stem.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let store = || -> io::Result<()> {
        let mut name = format!("{stem}.{extension}");
        for number in 2.. {
            match storage.read(shelf, &name, MAX_BYTES)? {
                Some(other) if other != bytes => name = format!("{stem}-{number}.{extension}"),
                _ => break,
            }
        }
        storage.write(shelf, &name, bytes)
    };
    match store() {
        Ok(()) => format!("It is kept with your {}.", shelf.name()),
        Err(cause) => format!("No copy could be kept: {cause}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::MemoryStorage;

    const POND: &str = "#####\n#S.G#\n#####\n";

    fn offer(storage: &MemoryStorage, name: &str, text: &str) -> Result<Accepted, String> {
        accept(&[ImportedFile { name: name.into(), bytes: text.into() }], storage).unwrap()
    }

    #[test]
    fn a_maze_is_kept_once_and_replaces_no_other() {
        let storage = MemoryStorage::default();
        for text in [POND, POND, "######\n#S..G#\n######\n"] {
            assert!(matches!(offer(&storage, "pond.txt", text).unwrap().opening, Opening::Maze(_)));
        }
        assert_eq!(storage.list(Folder::Districts).unwrap(), ["pond-2.json", "pond.json"]);
    }

    #[test]
    fn a_tiled_map_finds_the_tileset_that_came_with_it() {
        let file = |name: &str, text: &str| ImportedFile { name: name.into(), bytes: text.into() };
        let files = [
            file("skiffwick.tsx", include_str!("../../../mazes/tiled/skiffwick.tsx")),
            file("template.tmx", include_str!("../../../mazes/tiled/template.tmx")),
        ];
        let storage = MemoryStorage::default();
        assert!(accept(&files, &storage).unwrap().is_ok());
        assert!(accept(&files[1..], &storage).unwrap().err().unwrap().contains("skiffwick.tsx"));
    }

    #[test]
    fn a_bad_file_is_refused_as_what_it_was_meant_to_be() {
        let storage = MemoryStorage::default();
        let cause = |name, text| offer(&storage, name, text).err().unwrap();
        assert!(cause("run.bin", "Skiffwick replay").contains("cut off"));
        assert!(cause("run.skiffwick", POND).contains("not a Skiffwick replay"));
        assert!(!cause("empty.txt", "").contains("replay"));
        assert!(storage.list(Folder::Replays).unwrap().is_empty());
    }
}
