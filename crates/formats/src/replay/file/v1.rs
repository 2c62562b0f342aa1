//! Version 1 of a replay's contents, as release 0.1.0 wrote it. Everything is stored by position.

use serde::Deserialize;
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::limits::MAX_HUNTERS;
use skiffwick_core::stage::StageKind;
use skiffwick_core::{district, maze, party, setup};

use super::maze::StoredMaze;
use crate::bounded::Bounded;
use crate::replay::commands::{CommandLog, MAX_STRETCHES, Stretch};
use crate::replay::model::{MAX_CHECKSUMS, ReplayLabel, Rules, StageRecord};
use crate::replay::primitives::FlotsamKind;
use crate::replay::track::v1::{self as track, HunterKind};

/// The label and the rules.
#[derive(Deserialize)]
pub struct Preamble {
    title: String,
    played_at: u64,
    score: u32,
    assisted: bool,
    release: String,
    revision: u32,
    tuning: Vec<(String, u32)>,
}

/// One stage.
#[derive(Deserialize)]
pub struct Stage<'a> {
    /// `None` is a crossing.
    district: Option<District>,
    seed: u64,
    party: Party,
    score: u32,
    boats: Option<u8>,
    bells: [u8; 2],
    next_flotsam: FlotsamKind,
    /// Ticks, and a code for each of two players. The codes mean what today's do.
    commands: Bounded<(u32, [u8; 2]), MAX_STRETCHES>,
    _checksums: Bounded<u32, MAX_CHECKSUMS>,
    _last_checksum: u32,
    track: &'a [u8],
}

#[derive(Deserialize)]
struct District {
    name: String,
    hint: String,
    ward: Ward,
    par_seconds: u32,
    hunters: Bounded<Hunter, MAX_HUNTERS>,
    maze: StoredMaze<Tile>,
}

#[derive(Deserialize)]
struct Hunter {
    kind: HunterKind,
    speed: Option<u8>,
    cunning: Option<u8>,
}

#[derive(Deserialize)]
enum Party {
    Solo,
    Pair,
    Rivals,
}

#[derive(Deserialize)]
enum Ward {
    Chandlers,
    Marsh,
    Mills,
    Harbour,
}

#[derive(Deserialize)]
enum Tile {
    Quay,
    Lantern,
    Water,
    Start,
    Gate,
    Bell,
    Burrow,
    Reeds,
    Current(Direction),
}

#[derive(Deserialize)]
enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Preamble {
    pub fn into_live(self) -> (ReplayLabel, Rules) {
        let Self { title, played_at, score, assisted, release, revision, tuning } = self;
        let label = ReplayLabel { title, played_at, score, assisted, is_excerpt: false };
        (label, Rules { release, revision, tuning })
    }
}

impl Stage<'_> {
    pub fn into_live(self) -> Option<StageRecord> {
        let Self { seed, score, boats, bells: [first, second], next_flotsam, .. } = self;
        let purse = setup::Purse {
            score,
            boats,
            bells: [first, second, 0, 0],
            next_flotsam: next_flotsam.into(),
        };
        let party = match self.party {
            Party::Solo => party::Party::SOLO,
            Party::Pair => party::Party::PAIR,
            Party::Rivals => party::Party::RIVALS,
        };
        let stretch = |(ticks, [first, second]): (u32, [u8; 2])| Stretch {
            ticks,
            codes: [first.into(), second.into(), 0, 0],
        };
        Some(StageRecord {
            kind: match self.district {
                Some(district) => StageKind::District(district.into_live()?),
                None => StageKind::Crossing(CrossingKind::Drift),
            },
            setup: setup::Setup { seed, party, purse, difficulty: Difficulty::Usual, night: None },
            commands: CommandLog(self.commands.0.into_iter().map(stretch).collect()),
            checksums: Vec::new(),
            track: track::migrate(self.track)?.into(),
        })
    }
}

impl District {
    fn into_live(self) -> Option<district::District> {
        let Self { name, hint, ward, par_seconds, hunters: Bounded(hunters), maze } = self;
        let ward = match ward {
            Ward::Chandlers => district::Ward::Chandlers,
            Ward::Marsh => district::Ward::Marsh,
            Ward::Mills => district::Ward::Mills,
            Ward::Harbour => district::Ward::Harbour,
        };
        let hunter = |Hunter { kind, speed, cunning }| district::HunterSpec {
            kind: kind.into(),
            speed,
            cunning,
        };
        let hunters = hunters.into_iter().map(hunter).collect();
        let maze = maze.into_live(|tile| Some(tile.into_live()))?;
        Some(district::District { name, hint, ward, par_seconds, hunters, maze })
    }
}

impl Tile {
    fn into_live(self) -> maze::Tile {
        match self {
            Self::Quay => maze::Tile::Quay,
            Self::Lantern => maze::Tile::Lantern,
            Self::Water => maze::Tile::Water,
            Self::Start => maze::Tile::Start,
            Self::Gate => maze::Tile::Gate,
            Self::Bell => maze::Tile::Bell,
            Self::Burrow => maze::Tile::Burrow,
            Self::Reeds => maze::Tile::Reeds,
            Self::Current(Direction::Right) => maze::Tile::Current(maze::Direction::Right),
            Self::Current(Direction::Down) => maze::Tile::Current(maze::Direction::Down),
            Self::Current(Direction::Left) => maze::Tile::Current(maze::Direction::Left),
            Self::Current(Direction::Up) => maze::Tile::Current(maze::Direction::Up),
        }
    }
}
