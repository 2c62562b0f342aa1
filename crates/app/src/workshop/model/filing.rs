//! Keeps work safe: the draft that outlives a crash, and saving among the player's districts.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;

use crate::storage::{Folder, Storage};

/// The version is in the name too, so that no version of the game writes over another's draft.
const DRAFT: &str = "workshop-draft-1.json";
const VERSION: u32 = 1;

/// The file that a district was last read from or saved to, and what it held then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    file: String,
    district_name: String,
    checksum: u32,
}

impl Origin {
    /// A file that was written by hand or in another format will not match, so replacing it is asked.
    pub fn new(file: &str, district: &District) -> Self {
        Self {
            file: file.to_owned(),
            district_name: district.name.clone(),
            checksum: checksum(district),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Draft<'a> {
    version: u32,
    filing: Filing,
    #[serde(borrow)]
    district: &'a RawValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenTaken {
    Ask,
    Replace,
    KeepBoth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    As(String),
    /// Nothing was written, because this file holds something else.
    NameTaken(String),
}

/// How the district on the bench stands with the files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filing {
    origin: Option<Origin>,
    /// Of the district when it last held none of the player's unsaved work.
    clean_checksum: u32,
}

impl Filing {
    pub fn new(district: &District, origin: Option<Origin>) -> Self {
        Self { origin, clean_checksum: checksum(district) }
    }

    pub fn has_unsaved_work(&self, district: &District) -> bool {
        checksum(district) != self.clean_checksum
    }

    pub fn has_a_file(&self) -> bool {
        self.origin.is_some()
    }

    pub fn write_draft(&self, district: &District, storage: &dyn Storage) -> io::Result<()> {
        let district = RawValue::from_string(mazes::to_json(district))?;
        let draft = Draft { version: VERSION, filing: self.clone(), district: &district };
        storage.write(Folder::Saves, DRAFT, &serde_json::to_vec(&draft)?)
    }

    /// A damaged draft is set aside under a name that the error gives.
    pub fn read_draft(storage: &dyn Storage) -> io::Result<Option<(Self, District)>> {
        let Some(bytes) = storage.read(Folder::Saves, DRAFT, MAX_MAZE_BYTES)? else {
            return Ok(None);
        };
        let draft =
            serde_json::from_slice::<Draft>(&bytes).ok().filter(|draft| draft.version == VERSION);
        let district = |draft: &Draft| mazes::read_unfinished(DRAFT, draft.district.get()).ok();
        if let Some((district, draft)) = draft.as_ref().and_then(district).zip(draft) {
            return Ok(Some((draft.filing, district)));
        }
        let aside = free_name(storage, Folder::Saves, "workshop-draft-damaged")?;
        storage.write(Folder::Saves, &aside, &bytes)?;
        storage.remove(Folder::Saves, DRAFT)?;
        Err(io::Error::other(format!("it is damaged, and was set aside as {aside}")))
    }

    /// Saves to the district's own file. A new or renamed district gets a file named after it.
    pub fn save(
        &mut self,
        district: &District,
        when_taken: WhenTaken,
        storage: &dyn Storage,
    ) -> io::Result<Saved> {
        let stem = file_stem(&district.name);
        let own = self.origin.as_ref().filter(|origin| {
            origin.district_name == district.name && origin.file.ends_with(".json")
        });
        let mut file = own.map_or_else(|| format!("{stem}.json"), |origin| origin.file.clone());
        let mut is_written = false;
        storage.exclusively(&mut || {
            let is_ours = |bytes: Vec<u8>| {
                let held = crc32fast::hash(&bytes);
                self.origin
                    .as_ref()
                    .is_some_and(|origin| origin.file == file && origin.checksum == held)
            };
            // A file that cannot be read is someone's all the same.
            let held = storage.read(Folder::Districts, &file, MAX_MAZE_BYTES);
            match (held.is_ok_and(|held| held.is_none_or(is_ours)), when_taken) {
                (false, WhenTaken::Ask) => return Ok(()),
                (false, WhenTaken::KeepBoth) => {
                    file = free_name(storage, Folder::Districts, &stem)?
                }
                _ => {}
            }
            is_written = true;
            storage.write(Folder::Districts, &file, mazes::to_json(district).as_bytes())
        })?;
        if !is_written {
            return Ok(Saved::NameTaken(file));
        }
        *self = Self::new(district, Some(Origin::new(&file, district)));
        Ok(Saved::As(file))
    }

    /// Before the bench is cleared, puts any unsaved work in a new file and returns its name.
    pub fn rescue(&self, district: &District, storage: &dyn Storage) -> io::Result<Option<String>> {
        let mut file = None;
        if self.has_unsaved_work(district) {
            storage.exclusively(&mut || {
                let stem = format!("{}-unsaved", file_stem(&district.name));
                let name = file.insert(free_name(storage, Folder::Districts, &stem)?);
                storage.write(Folder::Districts, name, mazes::to_json(district).as_bytes())
            })?;
        }
        Ok(file)
    }
}

fn checksum(district: &District) -> u32 {
    crc32fast::hash(mazes::to_json(district).as_bytes())
}

/// Only plain letters and digits get through, so that no name can act as a path.
fn file_stem(name: &str) -> String {
    let words = name.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    if stem.is_empty() { "district".to_owned() } else { stem }
}

/// `stem.json`, or else `stem-2.json` and so on. Case is ignored, as some file systems ignore it.
fn free_name(storage: &dyn Storage, shelf: Folder, stem: &str) -> io::Result<String> {
    let taken = storage.list(shelf)?;
    let mut name = format!("{stem}.json");
    for number in 2.. {
        if !taken.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
            break;
        }
        name = format!("{stem}-{number}.json");
    }
    Ok(name)
}
