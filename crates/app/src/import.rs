//! Files handed to a running game, as by dropping them on it. Each is kept or merged in.

use std::io;

use skiffwick_assets::mazes::{self, ReadError};
use skiffwick_formats::FileKind;
use skiffwick_formats::replay::{self, Replay};
use skiffwick_formats::storage::{
    Folder, Storage, describe, failure, file_stem, locked, numbered, store_new,
};
use skiffwick_text::{Text, text};
use skiffwick_workshop::{MazeSource, restore_draft};

use crate::config::Opening;
use crate::saves::Saves;

/// No file that the game reads is larger.
pub const MAX_BYTES: usize = skiffwick_formats::backup::MAX_BYTES;

/// A file that the player has dropped on the game or chosen.
pub struct ImportedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What a file gives to open, if anything, and the notice about it.
type Outcome = Result<(Option<Opening>, Text), Text>;

/// Takes in every file but those that only come with a map, and leaves a notice about each.
/// Returns the first thing that there is to open.
pub(crate) fn accept(files: &[ImportedFile], saves: &mut Saves) -> Option<Opening> {
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let bytes_of = |name: &str| Some(files.iter().find(|file| file.name == name)?.bytes.clone());
    let images = mazes::tileset_images(&names, bytes_of);
    let is_companion = |file: &ImportedFile| {
        mazes::is_companion(&file.name) || images.contains(&file.name.as_str())
    };
    let has_a_map = !files.iter().all(is_companion);
    let mut first_opening = None;
    for file in files.iter().filter(|file| !(has_a_map && is_companion(file))) {
        let notice = match accept_one(file, files, saves) {
            Ok((opening, notice)) => {
                first_opening = first_opening.or(opening);
                notice
            }
            Err(notice) => notice,
        };
        saves.notices.push(notice);
    }
    first_opening
}

fn accept_one(file: &ImportedFile, files: &[ImportedFile], saves: &mut Saves) -> Outcome {
    let name = &file.name;
    let outcome = match FileKind::of(&file.bytes) {
        None if !file.name.ends_with(replay::EXTENSION) => {
            return accept_maze(file, files, saves.storage());
        }
        None | Some(FileKind::Replay) => return accept_replay(file, saves.storage()),
        Some(FileKind::Progress) => {
            saves.restore_progress(&file.bytes).map(|()| text!("import-progress", file = name))
        }
        Some(FileKind::Settings) => {
            saves.restore_settings(&file.bytes).map(|()| text!("import-settings", file = name))
        }
        Some(FileKind::Draft) => {
            restore_draft(&file.bytes, saves.storage()).map(|copy| match copy {
                Some(copy) => text!("import-draft-as-district", file = name, copy = copy),
                None => text!("import-draft", file = name),
            })
        }
        Some(FileKind::Run) => Err(skiffwick_formats::storage::failure(text!("file-is-run"))),
        Some(FileKind::Backup) => {
            let restored = saves.restore_backup(&file.bytes).map_err(io::Error::other);
            restored.map(|restored| {
                sentences(text!("import-backup", file = name), Text::from(&restored))
            })
        }
    };
    outcome
        .map(|words| (None, words))
        .map_err(|cause| text!("file-failed", file = name, cause = describe(&cause)))
}

fn accept_replay(file: &ImportedFile, storage: &dyn Storage) -> Outcome {
    let name = &file.name;
    let replay = Replay::from_bytes(&file.bytes)
        .map_err(|cause| text!("file-failed", file = name, cause = Text::from(&cause)))?;
    let verdict = match replay.verify() {
        Ok(run) => {
            let (score, checksum) = (Text::Number(run.score), format!("{:08x}", run.checksum));
            text!(
                "import-replay-verifies",
                file = name,
                points = run.score,
                score = score,
                checksum = checksum
            )
        }
        Err(cause) => text!("import-replay-fails", file = name, cause = Text::from(&cause)),
    };
    let copy = store_copy(storage, Folder::Replays, file, replay::EXTENSION, &file.bytes);
    let kept = tell_of(&copy, text!("import-kept-with-replays"));
    Ok((Some(Opening::Replay(replay)), sentences(verdict, kept)))
}

fn accept_maze(file: &ImportedFile, files: &[ImportedFile], storage: &dyn Storage) -> Outcome {
    // Dropped files have no folders, so a tileset is known by the end of its path.
    let sibling = |path: &str| {
        let found = files.iter().find(|file| path.rsplit('/').next() == Some(&file.name));
        found.map(|file| file.bytes.clone()).ok_or_else(|| failure(text!("import-needs-tileset")))
    };
    let (source, reading) = MazeSource::read(&file.name, file.bytes.clone(), &sibling)
        .map_err(|error| Text::from(&error.without_advice()))?;
    let editable = reading.clone().into_editable();
    // The original keeps a guess open to correction, but it can be kept only if it stands alone.
    let copy = if reading.is_guessed() && source.is_self_contained() {
        let ending = file.name.rsplit_once('.').map_or("txt".to_owned(), |(_, it)| file_stem(it));
        store_copy(storage, Folder::Districts, file, &ending, &file.bytes)
    } else {
        store_copy(storage, Folder::Districts, file, "json", mazes::to_json(&editable).as_bytes())
    };
    let kept = tell_of(&copy, text!("import-kept-with-districts"));
    if reading.is_guessed() {
        return Ok((
            Some(Opening::Guess(source)),
            sentences(text!("import-guessed", file = &file.name), kept),
        ));
    }
    match (reading.playable().map_err(ReadError::without_advice), copy) {
        (Ok(district), _) => Ok((
            Some(Opening::Maze(district)),
            sentences(text!("import-district", file = &file.name), kept),
        )),
        (Err(error), Ok(name)) => {
            let words =
                text!("import-unplayable", file = &file.name, cause = error.diagnostic.cause);
            Ok((Some(Opening::Edit(name, editable)), sentences(words, kept)))
        }
        (Err(error), Err(_)) => {
            Err(sentences(text!("import-refused", fault = Text::from(&error)), kept))
        }
    }
}

/// Stores the bytes under a name that is like the file's and replaces nothing.
fn store_copy(
    storage: &dyn Storage,
    folder: Folder,
    file: &ImportedFile,
    extension: &str,
    bytes: &[u8],
) -> io::Result<String> {
    let stem = file_stem(file.name.rsplit_once('.').map_or(&file.name, |(stem, _)| stem));
    locked(storage, || store_new(storage, folder, numbered(&stem, extension), bytes))
}

fn tell_of(copy: &io::Result<String>, kept: Text) -> Text {
    match copy {
        Ok(_) => kept,
        Err(cause) => text!("import-not-kept", cause = describe(cause)),
    }
}

fn sentences(first: Text, second: Text) -> Text {
    Text::joined([first, second], " ")
}
