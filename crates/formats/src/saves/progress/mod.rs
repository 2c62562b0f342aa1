//! `progress.json`: the voyage so far, lifetime statistics and the tables of scores.

mod update;
mod v1;
mod v2;

use serde_json::Value;
pub use update::TABLE_LENGTH;
pub use v2::{DistrictRecord, Edition, Progress, Records, Score, Table, Totals, mark_key};

use super::file::SaveFile;
use super::salvage::{Salvaged, salvage};

impl SaveFile for Progress {
    const FILE_NAME: &str = "progress.json";
    const VERSION: u64 = 2;

    fn from_saved(version: u64, saved: Value) -> serde_json::Result<Salvaged<Self>> {
        match version {
            1 => Ok(salvage(saved)?.map(v1::Progress::migrate)),
            _ => salvage(saved),
        }
    }
}
