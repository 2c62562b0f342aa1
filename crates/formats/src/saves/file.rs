//! The envelope that progress and settings share: `{"version": 2, "saved": {...}}`.

use serde::Serialize;
use serde_json::Value;

use super::salvage::{self, Salvaged};

pub const MAX_SAVE_BYTES: usize = 16 << 20;

/// Why nothing could be read from a save file.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    Newer(u64),
    Damaged(#[from] serde_json::Error),
}

/// Today's version of a save file, which can be read from any released one.
pub trait SaveFile: Serialize + Default + Sized {
    const FILE_NAME: &str;
    const VERSION: u64;

    /// Reads what the envelope holds, in a version from 1 to [`Self::VERSION`].
    fn from_saved(version: u64, saved: Value) -> serde_json::Result<Salvaged<Self>>;

    fn from_bytes(bytes: &[u8]) -> Result<Salvaged<Self>, SaveError> {
        let file = salvage::parse(bytes)?;
        let read = |version| Self::from_saved(version, file["saved"].clone());
        match file["version"].as_u64() {
            Some(newer) if newer > Self::VERSION => Err(SaveError::Newer(newer)),
            Some(version @ 1..) => Ok(read(version)?),
            // The version is the damaged value, so the one that fits best stands in.
            _ => {
                let readings = (1..=Self::VERSION).rev().map(read);
                let best =
                    readings.min_by_key(|it| it.as_ref().map_or(usize::MAX, |it| it.losses.len()));
                let mut best = best.expect("there is a version 1")?;
                best.losses.push("version".to_owned());
                Ok(best)
            }
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&Envelope::of(self)).expect("plain data always serialises")
    }
}

#[derive(Serialize)]
pub(super) struct Envelope<'a, T> {
    version: u64,
    saved: &'a T,
}

impl<'a, T: SaveFile> Envelope<'a, T> {
    pub(super) fn of(saved: &'a T) -> Self {
        Self { version: T::VERSION, saved }
    }
}
