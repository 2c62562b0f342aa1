//! An unfinished run, version 1: `run-ID.json`, with its replay so far beside it in `run-ID.skiffwick`.
//!
//! The replay is written as each stage opens, and gives that stage's district, purse and charms. This
//! file is small, so that it can be written every few seconds.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::night::Weather;
use skiffwick_core::setup;

use super::file::{Envelope, SaveFile};
use super::progress::Totals;
use super::salvage::{Salvaged, salvage};
use crate::id::Id;
use crate::mirror::mirror_struct;
use crate::replay::Bookmark;

/// All of an unfinished run that its replay does not hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedRun {
    /// The same as its score's, in the tables.
    pub id: u64,
    /// `None` only if the file is damaged.
    pub mode: Option<SavedMode>,
    /// As a score's `reached`.
    pub reached: String,
    /// Seconds since 1970 in UTC.
    pub saved_at: u64,
    pub assisted: bool,
    pub easiest: Option<Id<Difficulty>>,
    /// How many of the run's stages came before the replay's first. Other rules begin a new replay.
    pub stages_unrecorded: usize,
    /// The stage that the bookmark is in, from 0.
    pub stage: usize,
    pub bookmark: Bookmark,
    /// Of the stages before that one.
    pub tally: Option<Tally>,
    /// How much of the run is in the lifetime totals already.
    pub counted: Totals,
    /// The nights that have been won.
    pub nights: Vec<NightRecord>,
    /// The ids of the almanac's pages that the run has opened.
    pub met: Vec<String>,
    /// No earlier run got as far.
    pub is_furthest: bool,
}

/// What kind of run it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedMode {
    /// From the district with this id.
    Voyage(String),
    LongNight,
    Daily,
    Crossing,
    /// One of the player's own districts.
    Single,
}

/// One night of the way that a run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightRecord {
    pub weather: Id<Weather>,
    pub capsizes: u32,
}

mirror_struct! { Tally = setup::Tally {
    lanterns: u32,
    best_streak: u32,
    blocks: u32,
    shooed: u32,
    flotsam: u32,
    capsizes: u32,
    gate_capsizes: u32,
    near_misses: u32,
    rousings: u32,
    ticks_seen: u32,
    ticks: u32,
}}

impl SaveFile for SavedRun {
    /// Each run's own name has its id too.
    const FILE_NAME: &str = "run.json";
    const VERSION: u64 = 1;

    fn from_saved(_version: u64, saved: Value) -> serde_json::Result<Salvaged<Self>> {
        salvage(saved)
    }

    /// On one line, since most of it is numbers.
    fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&Envelope::of(self)).expect("plain data always serialises")
    }
}
