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
    const VERSION: u64 = 4;

    fn from_saved(version: u64, saved: Value) -> serde_json::Result<Salvaged<Self>> {
        match version {
            1 => Ok(salvage(saved)?.map(v1::Progress::migrate).map(keep_open)),
            2 => Ok(salvage(saved)?.map(keep_open)),
            _ => salvage(saved),
        }
    }
}

/// Until version 3 the voyage was twelve districts, and each opened the next. New ones now lie between them.
fn keep_open(mut progress: Progress) -> Progress {
    let is_cleared = |id: &&str| progress.records.values().any(|it| it.districts.contains_key(*id));
    let open = v1::DISTRICT_IDS.iter().rposition(is_cleared).map_or(0, |last| last + 2);
    progress.finished_short_voyage = v1::DISTRICT_IDS.iter().all(is_cleared);
    progress.opened = v1::DISTRICT_IDS.iter().take(open).map(|&id| id.to_owned()).collect();
    progress
}
