//! Files handed to a running game, as by dropping them on it: a replay, or a maze and its tilesets.

use std::io;

use skiffwick_assets::mazes;
use skiffwick_core::limits::MAX_REPLAY_BYTES;
use skiffwick_core::replay::{self, Replay, ReplayError};
use skiffwick_formats::storage::{Folder, Storage, free_name, numbered};
use skiffwick_view::scene::Grouped;

use crate::config::Opening;

/// No file that the game reads is larger.
pub const MAX_BYTES: usize = MAX_REPLAY_BYTES;

/// A file that the player has dropped on the game or chosen.
pub struct ImportedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A successful import: what to open, and what to tell the player.
pub struct Imported {
    pub opening: Opening,
    /// A sentence or two for the player.
    pub summary: String,
}

/// Reads the first of `files` that is not just a companion, and keeps a copy so that it appears in
/// the game's lists. An error is a line for the player.
pub fn accept(files: &[ImportedFile], storage: &dyn Storage) -> Option<Result<Imported, String>> {
    let file = files.iter().min_by_key(|file| mazes::is_companion(&file.name))?;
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

fn accept_replay(file: &ImportedFile, replay: Replay, storage: &dyn Storage) -> Imported {
    let verdict = match replay.verify() {
        Ok(run) => {
            format!("verifies: {} points, checksum {:08x}", Grouped(run.score), run.checksum)
        }
        Err(cause) => format!("does not verify: {cause}"),
    };
    let copy = store_copy(storage, Folder::Replays, &file.name, replay::EXTENSION, &file.bytes);
    Imported {
        opening: Opening::Replay(replay),
        summary: format!("{} {verdict}. {copy}", file.name),
    }
}

fn accept_maze(
    file: &ImportedFile,
    files: &[ImportedFile],
    storage: &dyn Storage,
) -> Result<Imported, String> {
    // Dropped files have no folders, so a tileset is known by the end of its path.
    let sibling = |path: &str| {
        let found = files.iter().find(|file| path.rsplit('/').next() == Some(&file.name));
        found.map(|file| file.bytes.clone()).ok_or(io::Error::other("open it with the map"))
    };
    let district = mazes::read(&file.name, &file.bytes, &sibling)
        .and_then(mazes::Reading::playable)
        .map_err(|cause| cause.to_string())?;
    let json = mazes::to_json(&district);
    let copy = store_copy(storage, Folder::Districts, &file.name, "json", json.as_bytes());
    Ok(Imported {
        opening: Opening::Maze(district),
        summary: format!("Opened {}. {copy}", file.name),
    })
}

/// Stores the bytes under a name that replaces nothing, and says how that went.
fn store_copy(
    storage: &dyn Storage,
    folder: Folder,
    imported_name: &str,
    extension: &str,
    bytes: &[u8],
) -> String {
    let stem = imported_name.rsplit_once('.').map_or(imported_name, |(stem, _)| stem);
    let stem = stem.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let store = || -> io::Result<()> {
        let name = free_name(storage, folder, numbered(&stem, extension), Some(bytes))?;
        storage.write(folder, &name, bytes)
    };
    match store() {
        Ok(()) => format!("It is kept with your {}.", folder.name()),
        Err(cause) => format!("No copy could be kept: {cause}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use skiffwick_formats::storage::MemoryStorage;

    const POND: &str = "#####\n#S.G#\n#####\n";

    fn import(storage: &MemoryStorage, name: &str, text: &str) -> Result<Imported, String> {
        accept(&[ImportedFile { name: name.into(), bytes: text.into() }], storage).unwrap()
    }

    #[test]
    fn a_maze_is_kept_once_and_replaces_no_other() {
        let storage = MemoryStorage::default();
        for text in [POND, POND, "######\n#S..G#\n######\n"] {
            assert!(matches!(
                import(&storage, "pond.txt", text).unwrap().opening,
                Opening::Maze(_)
            ));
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
        let cause = |name, text| import(&storage, name, text).err().unwrap();
        assert!(cause("run.bin", "Skiffwick replay").contains("cut off"));
        assert!(cause("run.skiffwick", POND).contains("not a Skiffwick replay"));
        assert!(!cause("empty.txt", "").contains("replay"));
        assert!(storage.list(Folder::Replays).unwrap().is_empty());
    }
}
