//! Versions 2 to 4 of a replay's contents. Version 3 only adds variants at the ends of enums, and
//! version 4, which is today's, adds more and the night.
//! Fields are stored by position; hunters and wards by id, and tiles by their symbols.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::{self, HunterKind, HunterSpec, Ward};
use skiffwick_core::limits::{MAX_HUNTERS, MAX_PLAYERS};
use skiffwick_core::maze::Tile;
use skiffwick_core::party::{self, Party};
use skiffwick_core::setup::{self, Setup};
use skiffwick_core::stage;

use super::maze::StoredMaze;
use super::night::Night;
use crate::bounded;
use crate::id::Id;
use crate::mirror::{mirror_enum, mirror_struct};
use crate::replay::commands::CommandLog;
use crate::replay::model::{MAX_CHECKSUMS, Replay, ReplayLabel, Rules, StageRecord};
use crate::replay::primitives::FlotsamKind;

/// The label and the rules.
#[derive(Serialize, Deserialize)]
pub struct Preamble {
    title: String,
    played_at: u64,
    score: u32,
    assisted: bool,
    is_excerpt: bool,
    release: String,
    revision: u32,
    tuning: Vec<(String, u32)>,
}

/// One stage.
#[derive(Serialize, Deserialize)]
pub struct Stage<'a> {
    kind: StageKind,
    seed: u64,
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_PLAYERS>")]
    roles: Vec<Role>,
    purse: Purse,
    difficulty: Id<Difficulty>,
    /// Versions 2 and 3 have an empty list here, which is the same byte as `None`.
    night: Option<Night>,
    commands: Cow<'a, CommandLog>,
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_CHECKSUMS>")]
    checksums: Vec<u32>,
    track: &'a [u8],
}

#[derive(Serialize, Deserialize)]
enum StageKind {
    District(District),
    /// The only crossing of version 2.
    Drift,
    Crossing(Id<CrossingKind>),
}

#[derive(Serialize, Deserialize)]
struct District {
    name: String,
    hint: String,
    ward: Id<Ward>,
    par_seconds: u32,
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_HUNTERS>")]
    hunters: Vec<Hunter>,
    maze: StoredMaze<u8>,
}

mirror_struct! { Hunter = HunterSpec {
    kind: Id<HunterKind>,
    speed: Option<u8>,
    cunning: Option<u8>,
}}

mirror_struct! { Purse = setup::Purse {
    score: u32,
    boats: Option<u8>,
    bells: [u8; 4],
    next_flotsam: FlotsamKind,
}}

mirror_enum!(Role = party::Role { Skiff, Otter });

impl Preamble {
    pub fn of(replay: &Replay) -> Self {
        let ReplayLabel { title, played_at, score, assisted, is_excerpt } = replay.label.clone();
        let Rules { release, revision, tuning } = replay.rules.clone();
        Self { title, played_at, score, assisted, is_excerpt, release, revision, tuning }
    }

    pub fn into_live(self) -> (ReplayLabel, Rules) {
        let Self { title, played_at, score, assisted, is_excerpt, release, revision, tuning } =
            self;
        let label = ReplayLabel { title, played_at, score, assisted, is_excerpt };
        (label, Rules { release, revision, tuning })
    }
}

impl<'a> Stage<'a> {
    pub fn of(StageRecord { kind, setup, commands, checksums, track }: &'a StageRecord) -> Self {
        let Setup { seed, party, purse, difficulty, night } = *setup;
        Self {
            kind: match kind {
                stage::StageKind::District(district) => StageKind::District(District::of(district)),
                stage::StageKind::Crossing(kind) => StageKind::Crossing(Id(*kind)),
            },
            seed,
            roles: party.roles().map(Role::from).collect(),
            purse: purse.into(),
            difficulty: Id(difficulty),
            night: night.map(Night::from),
            commands: Cow::Borrowed(commands),
            checksums: checksums.clone(),
            track,
        }
    }

    pub fn into_live(self) -> Option<StageRecord> {
        let Self {
            kind,
            seed,
            roles,
            purse,
            difficulty: Id(difficulty),
            night,
            commands,
            checksums,
            track,
        } = self;
        let party = Party::new(&Vec::from_iter(roles.into_iter().map(party::Role::from)))?;
        Some(StageRecord {
            kind: match kind {
                StageKind::District(district) => stage::StageKind::District(district.into_live()?),
                StageKind::Drift => stage::StageKind::Crossing(CrossingKind::Drift),
                StageKind::Crossing(Id(kind)) => stage::StageKind::Crossing(kind),
            },
            setup: Setup {
                seed,
                party,
                purse: purse.into(),
                difficulty,
                night: night.map(Night::into),
            },
            commands: commands.into_owned(),
            checksums,
            track: track.into(),
        })
    }
}

impl District {
    fn of(
        district::District { name, hint, ward, par_seconds, hunters, maze }: &district::District,
    ) -> Self {
        Self {
            name: name.clone(),
            hint: hint.clone(),
            ward: Id(*ward),
            par_seconds: *par_seconds,
            hunters: hunters.iter().map(|&hunter| hunter.into()).collect(),
            maze: StoredMaze::of(maze, |tile| tile.symbol() as u8),
        }
    }

    fn into_live(self) -> Option<district::District> {
        let Self { name, hint, ward: Id(ward), par_seconds, hunters, maze } = self;
        let hunters = hunters.into_iter().map(HunterSpec::from).collect();
        let maze = maze.into_live(|symbol| Tile::from_symbol(symbol.into()))?;
        Some(district::District { name, hint, ward, par_seconds, hunters, maze })
    }
}
