//! One stage of a replay.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};

use super::track::{Bounds, Playback, TrackWriter};
use super::vetting;
use crate::bounded;
use crate::chart::{Chart, NoStart};
use crate::crossing::LAGOON;
use crate::district::District;
use crate::limits::{MAX_HINT_CHARS, MAX_NAME_CHARS};
use crate::maze::{Extent, Tile};
use crate::run::StageLog;
use crate::run::log::{CommandLog, MAX_CHECKSUMS, TICKS_BETWEEN_CHECKSUMS};
use crate::setup::Setup;
use crate::snapshot::Snapshot;
use crate::stage::{Stage, StageKind};
use crate::tuning::Tuning;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageRecord {
    /// `None` is a crossing.
    district: Option<District>,
    pub(super) setup: Setup,
    pub(super) commands: CommandLog,
    /// Taken during play, at fixed intervals.
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_CHECKSUMS>")]
    pub(super) checksums: Vec<u32>,
    pub(super) last_checksum: u32,
    #[serde(deserialize_with = "copied_once")]
    pub(super) track: Arc<[u8]>,
}

/// Read byte by byte, the largest track would take three times its size.
fn copied_once<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(Arc::from)
}

impl StageRecord {
    /// The track is made here, by playing the stage again, so that live play need not carry it.
    pub(crate) fn record(log: &StageLog, tuning: &Arc<Tuning>) -> Self {
        let district = match &log.venue {
            StageKind::District(chart) => Some(chart.district().clone()),
            StageKind::Crossing => None,
        };
        let (commands, checksums) = (log.commands.clone(), log.checksums.clone());
        let mut leg = Self {
            district,
            setup: log.setup,
            commands,
            checksums,
            last_checksum: 0,
            track: Arc::default(),
        };
        let (stage, track) = leg.re_enact(&log.venue, tuning, |_| {});
        (leg.last_checksum, leg.track) = (stage.checksum(&mut Snapshot::default()), track);
        leg
    }

    /// Plays the commands, showing `watch` each tick. Returns the final state and the track.
    pub(super) fn re_enact(
        &self,
        venue: &StageKind,
        tuning: &Arc<Tuning>,
        mut watch: impl FnMut(&Stage),
    ) -> (Stage, Arc<[u8]>) {
        let mut stage = Stage::new(venue, tuning.clone(), self.setup);
        let (mut track, mut snapshot) = (TrackWriter::new(self.bounds()), Snapshot::default());
        stage.show(&mut snapshot);
        track.note(&snapshot, &[]);
        for commands in self.commands.iter() {
            stage.tick(commands);
            stage.show(&mut snapshot);
            track.note(&snapshot, stage.events());
            watch(&stage);
        }
        (stage, track.finish())
    }

    /// `None` for a crossing.
    pub fn district(&self) -> Option<&District> {
        self.district.as_ref()
    }

    pub fn venue(&self) -> Result<StageKind, NoStart> {
        match &self.district {
            Some(district) => Ok(StageKind::District(Arc::new(Chart::new(district.clone())?))),
            None => Ok(StageKind::Crossing),
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn ticks(&self) -> u32 {
        self.commands.ticks() as u32
    }

    pub fn playback(&self) -> Playback {
        Playback::new(self.track.clone(), self.bounds(), self.ticks())
    }

    /// Whether a leg read from a file is safe to play.
    pub(super) fn is_sound(&self) -> bool {
        let is_playable = |it: &District| {
            it.name.chars().count() <= MAX_NAME_CHARS
                && it.hint.chars().count() <= MAX_HINT_CHARS
                && it.maze.find(Tile::Start).next().is_some()
        };
        self.district.as_ref().is_none_or(is_playable)
            && self.commands.is_sound()
            && self.checksums.len() == (self.ticks() / TICKS_BETWEEN_CHECKSUMS) as usize
            && vetting::is_sound(&self.track, self.bounds())
    }

    fn bounds(&self) -> Bounds {
        match &self.district {
            Some(district) => {
                Bounds { extent: district.maze.extent(), world: district.maze.extent().in_units() }
            }
            None => Bounds { extent: Extent::default(), world: LAGOON },
        }
    }
}
