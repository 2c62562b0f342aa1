//! Version 1 of progress, as release 0.1.0 wrote it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::v2;

/// The ids of the districts that version 1 knew by their places.
pub const DISTRICT_IDS: [&str; 12] = [
    "wick-lane",
    "bellfounders-yard",
    "tallow-steps",
    "bittern-beds",
    "eelpie-bends",
    "claw-holm",
    "pilings",
    "undershot-race",
    "millwheel",
    "twin-basins",
    "heron-stairs",
    "the-long-harbour",
];

/// The whole file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// By place in the voyage, from "0".
    districts: BTreeMap<String, DistrictRecord>,
    lifetime: Tally,
    runs: u32,
    #[serde(deserialize_with = "crate::saves::salvage::enum_keys")]
    tables: BTreeMap<Table, Vec<Score>>,
    name: String,
    mark: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DistrictRecord {
    #[serde(default)]
    never_capsized: bool,
    #[serde(default)]
    under_par: bool,
    best_ticks: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tally {
    lanterns: u32,
    best_streak: u32,
    blocks: u32,
    shooed: u32,
    flotsam: u32,
    capsizes: u32,
    ticks_seen: u32,
    ticks: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Table {
    Voyage,
    Endless,
    Daily,
    Together,
    Crossing,
    Own,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    run: u64,
    name: String,
    points: u32,
    reached: String,
    played_at: u64,
    assisted: bool,
}

impl Progress {
    pub fn migrate(self) -> v2::Progress {
        let Self { districts, lifetime, runs, tables, name, mark } = self;
        let district = |(place, record): (String, DistrictRecord)| {
            let known = place.parse().ok().and_then(|place: usize| DISTRICT_IDS.get(place));
            let DistrictRecord { never_capsized, under_par, best_ticks } = record;
            let id = known.map_or(format!("place-{place}"), |&id| id.to_owned());
            (id, v2::DistrictRecord { never_capsized, under_par, unseen: false, best_ticks })
        };
        let table = |(table, scores): (Table, Vec<Score>)| {
            (table.migrate(), scores.into_iter().map(Score::migrate).collect())
        };
        let Tally { lanterns, best_streak, blocks, shooed, flotsam, capsizes, ticks_seen, ticks } =
            lifetime;
        let totals = v2::Totals {
            runs,
            lanterns,
            best_streak,
            blocks,
            shooed,
            flotsam,
            capsizes,
            ticks_seen,
            ticks,
        };
        let records = v2::Records {
            districts: districts.into_iter().map(district).collect(),
            tables: tables.into_iter().map(table).collect(),
        };
        v2::Progress {
            records: [(v2::Edition::Earlier, records)].into(),
            totals: [(v2::mark_key(mark.unwrap_or(0)), totals)].into(),
            name,
            mark,
            ..v2::Progress::default()
        }
    }
}

impl Table {
    fn migrate(self) -> v2::Table {
        match self {
            Self::Voyage => v2::Table::Voyage,
            Self::Endless => v2::Table::Endless,
            Self::Daily => v2::Table::Daily,
            Self::Together => v2::Table::Together,
            Self::Crossing => v2::Table::Crossing,
            Self::Own => v2::Table::Own,
        }
    }
}

impl Score {
    fn migrate(self) -> v2::Score {
        let Self { run, name, points, reached, played_at, assisted } = self;
        v2::Score { run, name, points, reached, played_at, assisted }
    }
}
