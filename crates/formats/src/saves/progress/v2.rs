//! Versions 2 to 4 of progress. Version 3 adds the fields of [`Progress`] from `opened` on. Version 4,
//! which is today's, adds its last two and the long night's table.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    #[serde(deserialize_with = "crate::saves::salvage::enum_keys")]
    pub records: BTreeMap<Edition, Records>,
    /// By the mark of the installation that counted them, so that restoring a backup twice does not
    /// count it twice.
    pub totals: BTreeMap<String, Totals>,
    /// The name last entered for a score.
    pub name: String,
    /// Chosen at random with the first run, to tell this installation's files from a friend's.
    pub mark: Option<u32>,
    /// The ids of districts that were open in a shorter voyage, and so stay open.
    pub opened: BTreeSet<String>,
    /// That voyage was finished, so what its ending opened stays open too.
    pub finished_short_voyage: bool,
    /// The ids of the almanac's pages that have been met.
    pub met: BTreeSet<String>,
    pub feats: BTreeSet<String>,
    /// The furthest night of any long night.
    pub deepest_night: u32,
    /// The id of the boat last chosen for one.
    pub boat: String,
}

/// Rules whose scores can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    Gentle,
    Usual,
    Hard,
    /// Those of release 0.1.0, which can no longer be played.
    Earlier,
}

/// What has been achieved under one edition of the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    /// By the district's id. Only cleared districts are here.
    pub districts: BTreeMap<String, DistrictRecord>,
    /// Each is best first. The daily one holds a top ten for every date.
    #[serde(deserialize_with = "crate::saves::salvage::enum_keys")]
    pub tables: BTreeMap<Table, Vec<Score>>,
}

/// A mark as it appears in keys and in file names.
pub fn mark_key(mark: u32) -> String {
    format!("{mark:08x}")
}

/// The stamps and the best time earned in one district.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DistrictRecord {
    pub never_capsized: bool,
    pub under_par: bool,
    pub unseen: bool,
    pub best_ticks: Option<u32>,
}

/// Lifetime statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub runs: u32,
    pub lanterns: u32,
    pub best_streak: u32,
    pub blocks: u32,
    pub shooed: u32,
    pub flotsam: u32,
    pub capsizes: u32,
    pub ticks_seen: u32,
    pub ticks: u32,
}

/// One of the high-score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    Voyage,
    /// Of the mode that the long night has replaced.
    Endless,
    Daily,
    Together,
    Crossing,
    Own,
    #[serde(rename = "long-night")]
    LongNight,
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
    /// When the run began, in seconds since 1970 in UTC.
    pub played_at: u64,
    pub assisted: bool,
}
