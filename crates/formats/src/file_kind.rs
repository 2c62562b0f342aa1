//! Tells the game's own files by their contents, since people rename them.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::backup;
use crate::replay::SIGNATURE;

/// A file of the game's that is not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Replay,
    /// Any gzipped file. Only opening it shows whether it is really a backup.
    Backup,
    Progress,
    Settings,
    Draft,
    /// An unfinished run.
    Run,
}

#[derive(Deserialize)]
struct Keys {
    saved: Option<SavedKeys>,
    filing: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct SavedKeys {
    /// In version 2.
    records: Option<IgnoredAny>,
    /// In version 1.
    tables: Option<IgnoredAny>,
    bookmark: Option<IgnoredAny>,
}

impl FileKind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(SIGNATURE) {
            return Some(Self::Replay);
        } else if bytes.starts_with(backup::SIGNATURE) {
            return Some(Self::Backup);
        }
        let text = crate::decode_text(bytes);
        // Serde would also fill these structs from an array, such as a grid of numbers.
        let object = Some(text.trim_start()).filter(|text| text.starts_with(['{', '/']))?;
        match serde_json_lenient::from_str_lenient(object).ok()? {
            Keys { saved: Some(SavedKeys { bookmark: Some(_), .. }), .. } => Some(Self::Run),
            Keys { saved: Some(SavedKeys { records: None, tables: None, .. }), .. } => {
                Some(Self::Settings)
            }
            Keys { saved: Some(_), .. } => Some(Self::Progress),
            Keys { filing, .. } => filing.map(|_| Self::Draft),
        }
    }
}
