//! A replay in memory, whichever version it was read from.

use std::sync::Arc;

use skiffwick_core::chart::Chart;
use skiffwick_core::crossing::LAGOON;
use skiffwick_core::district::District;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::limits::{MAX_HINT_CHARS, MAX_NAME_CHARS, MAX_REPLAY_TICKS};
use skiffwick_core::maze::{Extent, Tile};
use skiffwick_core::setup::Setup;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_core::tuning::Tuning;

use super::commands::CommandLog;
use super::track::{self, Bounds, Playback};

pub const EXTENSION: &str = "skiffwick";

/// Raise this with any change to the rules' code or state, which changes checksums. A change to the
/// tuning table's numbers needs no new revision: replays carry their own.
pub const RULES_REVISION: u32 = 3;

/// A checksum is kept this often, so that a failed check can say roughly when play diverged.
pub const TICKS_BETWEEN_CHECKSUMS: u32 = 10 * TICKS_PER_SECOND;
pub const MAX_CHECKSUMS: usize = (MAX_REPLAY_TICKS / TICKS_BETWEEN_CHECKSUMS) as usize + 1;

/// What a list of replays shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayLabel {
    pub title: String,
    /// Seconds since 1970 in UTC.
    pub played_at: u64,
    /// Points earned in the replay's own stages.
    pub score: u32,
    /// Rewind, a slower game, unlimited boats or a bot had a part in it.
    pub assisted: bool,
    /// It starts part-way through a run, with whatever the stages before had left in the purse.
    pub is_excerpt: bool,
}

/// The rules that a replay was played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub release: String,
    pub revision: u32,
    /// By name, so that a release with another table can still read the file.
    pub tuning: Vec<(String, u32)>,
}

impl Rules {
    pub fn current(tuning: &Tuning) -> Self {
        let entries = tuning.entries().into_iter().map(|(name, value)| (name.to_owned(), value));
        let release = env!("CARGO_PKG_VERSION").to_owned();
        Self { release, revision: RULES_REVISION, tuning: entries.collect() }
    }
}

/// A recorded run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) label: ReplayLabel,
    pub(super) rules: Rules,
    pub(super) stages: Vec<StageRecord>,
}

impl Replay {
    pub fn label(&self) -> &ReplayLabel {
        &self.label
    }

    /// Never empty.
    pub fn stages(&self) -> &[StageRecord] {
        &self.stages
    }

    pub fn ticks(&self) -> u32 {
        self.stages.iter().map(StageRecord::ticks).sum()
    }
}

/// One stage of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageRecord {
    pub(super) kind: StageKind<District>,
    pub(super) setup: Setup,
    pub(super) commands: CommandLog,
    /// Taken at fixed intervals, and then of the final state. Version 1's are of another kind, and
    /// are left out.
    pub(super) checksums: Vec<u32>,
    pub(super) track: Arc<[u8]>,
}

impl StageRecord {
    /// `None` for a crossing.
    pub fn district(&self) -> Option<&District> {
        match &self.kind {
            StageKind::District(district) => Some(district),
            StageKind::Crossing(_) => None,
        }
    }

    /// Charts the district, so that it can be played or drawn.
    pub fn stage_kind(&self) -> StageKind {
        match &self.kind {
            StageKind::District(district) => {
                let chart = Chart::new(district.clone()).expect("a valid record has a start");
                StageKind::District(Arc::new(chart))
            }
            StageKind::Crossing(kind) => StageKind::Crossing(*kind),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn ticks(&self) -> u32 {
        self.commands.ticks() as u32
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.track.clone(), self.bounds(), self.ticks())
    }

    /// Ticks under way in which the stage was won, if it was. Read from the track, so that it holds
    /// under any rules.
    pub fn winning_ticks(&self) -> Option<u32> {
        let mut playback = self.playback();
        playback.seek(self.ticks());
        let status = playback.snapshot().status;
        matches!(status.phase, Phase::Celebrating { .. } | Phase::Won).then_some(status.clock)
    }

    /// Whether a record read from a file is safe to play.
    pub(super) fn is_valid(&self) -> bool {
        let is_playable = |it: &District| {
            it.name.chars().count() <= MAX_NAME_CHARS
                && it.hint.chars().count() <= MAX_HINT_CHARS
                && it.maze.find(Tile::Start).next().is_some()
        };
        self.district().is_none_or(is_playable)
            && self.commands.is_valid()
            && track::is_valid(&self.track, self.bounds())
    }

    pub(super) fn bounds(&self) -> Bounds {
        match self.district().map(|district| district.maze.extent()) {
            Some(extent) => Bounds { extent, world: extent.in_units() },
            None => Bounds { extent: Extent::default(), world: LAGOON },
        }
    }
}
