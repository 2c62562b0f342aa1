//! What the player has done: the voyage so far, lifetime statistics and the tables of scores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skiffwick_assets::voyage;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::setup::Tally;

use super::stored::SaveFile;

pub const TABLE_LENGTH: usize = 10;

/// The contents of `progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// By the district's place in the voyage, from 0. Only cleared districts are here.
    pub districts: BTreeMap<usize, DistrictRecord>,
    pub lifetime: Tally,
    pub runs: u32,
    pub tables: BTreeMap<Table, Vec<Score>>,
    /// The name last entered for a score.
    pub name: String,
    /// Chosen at random with the first run, to tell this player's replay files from a friend's.
    pub mark: Option<u32>,
}

impl SaveFile for Progress {
    const FILE_NAME: &str = "progress.json";
    const VERSION: u32 = 1;
}

/// The stamps and the best time earned in one district.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DistrictRecord {
    pub never_capsized: bool,
    pub under_par: bool,
    pub best_ticks: u32,
}

impl DistrictRecord {
    pub fn of(tally: Tally, par_seconds: u32) -> Self {
        // By the whole seconds that the status line shows.
        let under_par = tally.ticks / TICKS_PER_SECOND < par_seconds;
        Self { never_capsized: tally.capsizes == 0, under_par, best_ticks: tally.ticks }
    }
}

/// One of the high-score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    Voyage,
    Endless,
    Daily,
    Together,
    Crossing,
    Own,
}

impl Table {
    pub const ALL: [Self; 6] =
        [Self::Voyage, Self::Endless, Self::Daily, Self::Together, Self::Crossing, Self::Own];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Voyage => "Voyage",
            Self::Endless => "Endless",
            Self::Daily => "Daily",
            Self::Together => "Together",
            Self::Crossing => "Crossing",
            Self::Own => "Your districts",
        }
    }
}

/// One row of a high-score table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// Tells runs apart, so that one run's score is updated as it goes on.
    pub run: u64,
    pub name: String,
    pub points: u32,
    /// Where the run got to.
    pub reached: String,
    /// Seconds since 1970 in UTC.
    pub played_at: u64,
    pub assisted: bool,
}

impl Progress {
    /// The furthest district that may be chosen.
    pub fn furthest(&self) -> usize {
        let last_cleared = self.districts.keys().next_back();
        last_cleared.map_or(0, |last| last.saturating_add(1).min(voyage::COUNT - 1))
    }

    /// Earned stamps are kept, so they can be collected over several runs.
    pub fn record_clear(&mut self, district: usize, new: DistrictRecord) {
        let record = self.districts.entry(district).or_insert(new);
        record.never_capsized |= new.never_capsized;
        record.under_par |= new.under_par;
        record.best_ticks = record.best_ticks.min(new.best_ticks);
    }

    /// Best first.
    pub fn table(&self, table: Table) -> &[Score] {
        self.tables.get(&table).map_or(&[], Vec::as_slice)
    }

    /// Replaces the same run's earlier score, and keeps the best ten.
    pub fn record_score(&mut self, table: Table, score: Score) {
        let scores = self.tables.entry(table).or_default();
        scores.retain(|other| other.run != score.run);
        scores.push(score);
        scores.sort_by_key(|score| Reverse(score.points));
        scores.truncate(TABLE_LENGTH);
    }

    /// From 0, if the run is in the table.
    pub fn rank(&self, table: Table, run: u64) -> Option<usize> {
        self.table(table).iter().position(|score| score.run == run)
    }
}
