//! The draft: the district being edited, saved automatically so that a crash loses nothing.

use std::io;

use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::saves::draft::{Draft, FILE_NAME, OLD_FILE_NAME, file_name_for};
use skiffwick_formats::saves::{Salvaged, damage_notice, keep_damaged};
use skiffwick_formats::storage::{
    Folder, Storage, failure, file_stem, locked, numbered, store_new,
};
use skiffwick_text::Text;

use super::save_state::SaveState;

/// What came of writing the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftOutcome {
    Written,
    /// Another copy of the game has put unsaved work of its own there, which was left alone.
    Taken,
}

/// One copy of the game's hold on the draft, which all copies share.
#[derive(Debug, Default)]
pub struct DraftFile {
    /// The CRC-32 of the file when this copy last read or wrote it.
    last_seen: Option<u32>,
}

impl DraftFile {
    /// `None` if there is no draft, or nothing of it can be read. Any damage is told in `notices`.
    pub fn read(
        &mut self,
        storage: &dyn Storage,
        notices: &mut Vec<Text>,
    ) -> io::Result<Option<(SaveState, District)>> {
        let Some((name, bytes)) = read_bytes(storage)? else { return Ok(None) };
        let draft = parse(&bytes);
        let losses = draft.as_ref().map(|draft| draft.losses.as_slice()).map_err(Text::clone);
        if !matches!(losses, Ok([])) {
            let kept_as = keep_damaged(storage, Folder::Saves, name, &bytes)?;
            notices.push(damage_notice(name, losses, &kept_as));
        }
        self.last_seen = Some(crc32fast::hash(&bytes));
        Ok(draft.ok().map(|draft| draft.value))
    }

    pub fn write(
        &mut self,
        save_state: &SaveState,
        district: &District,
        storage: &dyn Storage,
    ) -> io::Result<DraftOutcome> {
        let draft =
            Draft { source: save_state.source.clone(), district_json: mazes::to_json(district) };
        let bytes = draft.to_bytes();
        locked(storage, || {
            let is_anothers = |held: &Vec<u8>| Some(crc32fast::hash(held)) != self.last_seen;
            if read_bytes(storage)?
                .map(|(_, held)| held)
                .filter(is_anothers)
                .is_some_and(|held| holds_unsaved_work(&held))
            {
                return Ok(DraftOutcome::Taken);
            }
            storage.write(Folder::Saves, FILE_NAME, &bytes)?;
            self.last_seen = Some(crc32fast::hash(&bytes));
            Ok(DraftOutcome::Written)
        })
    }
}

/// Takes in a draft from elsewhere: as the draft if there is none, and otherwise as a district.
/// Returns the name of the district's file, if it became one.
pub fn restore_draft(bytes: &[u8], storage: &dyn Storage) -> io::Result<Option<String>> {
    let (_, district) = parse(bytes).map_err(failure)?.value;
    locked(storage, || {
        // An old draft that is here already has been taken in, even if it is superseded by now.
        let name = file_name_for(bytes);
        if storage.read(Folder::Saves, name, MAX_MAZE_BYTES)?.is_some_and(|held| held == bytes) {
            return Ok(None);
        }
        if read_bytes(storage)?.is_none() {
            return storage.write(Folder::Saves, name, bytes).map(|()| None);
        }
        let stem = format!("{}-draft", file_stem(&district.name));
        let json = mazes::to_json(&district);
        let file = store_new(storage, Folder::Districts, numbered(&stem, "json"), json.as_bytes())?;
        Ok(Some(file))
    })
}

/// The draft of the latest version that has one, with its file's name.
fn read_bytes(storage: &dyn Storage) -> io::Result<Option<(&'static str, Vec<u8>)>> {
    for name in [FILE_NAME, OLD_FILE_NAME] {
        if let Some(bytes) = storage.read(Folder::Saves, name, MAX_MAZE_BYTES)? {
            return Ok(Some((name, bytes)));
        }
    }
    Ok(None)
}

fn parse(bytes: &[u8]) -> Result<Salvaged<(SaveState, District)>, Text> {
    let Salvaged { value: draft, losses } =
        Draft::from_bytes(bytes).map_err(|it| Text::from(&it))?;
    let district = mazes::read_unfinished(FILE_NAME, &draft.district_json);
    Ok(Salvaged {
        value: (draft.source.into(), district.map_err(|it| it.diagnostic.cause)?),
        losses,
    })
}

/// What cannot be read may hold anything.
fn holds_unsaved_work(bytes: &[u8]) -> bool {
    !parse(bytes)
        .is_ok_and(|Salvaged { value: (state, district), .. }| !state.has_unsaved_work(&district))
}
