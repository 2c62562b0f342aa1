//! The draft: the district being edited, saved automatically so that a crash loses nothing.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::storage::{Folder, Storage, free_name, numbered};

use super::save_state::SaveState;

/// The version is in the name too, so that no version of the game writes over another's draft.
const DRAFT: &str = "workshop-draft-1.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Draft<'a> {
    version: u32,
    #[serde(rename = "filing")]
    save_state: SaveState,
    #[serde(borrow)]
    district: &'a RawValue,
}

pub fn write_draft(
    save_state: &SaveState,
    district: &District,
    storage: &dyn Storage,
) -> io::Result<()> {
    let district = RawValue::from_string(mazes::to_json(district))?;
    let draft = Draft { version: VERSION, save_state: save_state.clone(), district: &district };
    storage.write(Folder::Saves, DRAFT, &serde_json::to_vec(&draft)?)
}

/// `None` if there is no draft. A damaged one is moved to a name that the error gives.
pub fn read_draft(storage: &dyn Storage) -> io::Result<Option<(SaveState, District)>> {
    let Some(bytes) = storage.read(Folder::Saves, DRAFT, MAX_MAZE_BYTES)? else {
        return Ok(None);
    };
    let draft =
        serde_json::from_slice::<Draft>(&bytes).ok().filter(|draft| draft.version == VERSION);
    let district = |draft: &Draft| mazes::read_unfinished(DRAFT, draft.district.get()).ok();
    if let Some((district, draft)) = draft.as_ref().and_then(district).zip(draft) {
        return Ok(Some((draft.save_state, district)));
    }
    let backup =
        free_name(storage, Folder::Saves, numbered("workshop-draft-damaged", "json"), None)?;
    storage.write(Folder::Saves, &backup, &bytes)?;
    storage.remove(Folder::Saves, DRAFT)?;
    Err(io::Error::other(format!("it is damaged, and was set aside as {backup}")))
}
