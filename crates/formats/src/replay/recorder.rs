//! Records a run as it is played.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

use skiffwick_core::command::Commands;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::limits::{MAX_REPLAY_BYTES, MAX_REPLAY_STAGES, MAX_REPLAY_TICKS};
use skiffwick_core::run::{REWIND_SECONDS, Run};
use skiffwick_core::setup::{Choices, Purse, Tally};
use skiffwick_core::snapshot::{Intent, Snapshot};
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_core::tuning::Tuning;

use super::bookmark::Bookmark;
use super::commands::CommandLog;
use super::model::{Replay, ReplayLabel, Rules, StageRecord, TICKS_BETWEEN_CHECKSUMS};
use super::track::{TrackPosition, TrackWriter};
use crate::checksum::checksum;

const LONGEST_TITLE: usize = 120;
/// As many ticks as a run can be rewound.
const REWIND_TICKS: usize = ((REWIND_SECONDS + 1) * TICKS_PER_SECOND) as usize;
/// More than the label, the rules, the checksums and one more tick can take.
const SPARE_BYTES: usize = 256 << 10;
/// More than a stage takes besides its maze, commands and track.
const BYTES_PER_STAGE: usize = 4 << 10;

/// What is left of a replay's limits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub ticks: u32,
    pub bytes: usize,
    pub stages: usize,
}

/// The record of the stage in play.
#[derive(Clone, Debug)]
struct StageRecorder {
    /// Without its track and its last checksum.
    record: StageRecord,
    track: TrackWriter,
    /// Where the track stood before each of the latest ticks.
    positions: VecDeque<TrackPosition>,
    snapshot: Snapshot,
}

impl StageRecorder {
    fn new(run: &Run) -> Self {
        let record = StageRecord {
            kind: match run.stage_kind() {
                StageKind::District(chart) => StageKind::District(chart.district().clone()),
                StageKind::Crossing(kind) => StageKind::Crossing(*kind),
            },
            setup: run.setup().clone(),
            commands: CommandLog::with_room(),
            checksums: Vec::with_capacity(64),
            track: [].into(),
        };
        let (mut track, mut snapshot) = (TrackWriter::new(record.bounds()), Snapshot::default());
        run.stage().show(&mut snapshot);
        track.write_tick(&snapshot, &[]);
        Self { record, track, positions: VecDeque::with_capacity(REWIND_TICKS), snapshot }
    }

    fn push(&mut self, commands: Commands, stage: &Stage) {
        if self.positions.len() == REWIND_TICKS {
            self.positions.pop_front();
        }
        self.positions.push_back(self.track.position());
        self.record.commands.push(commands);
        stage.show(&mut self.snapshot);
        self.track.write_tick(&self.snapshot, stage.events());
        if stage.now().is_multiple_of(TICKS_BETWEEN_CHECKSUMS) {
            self.record.checksums.push(checksum(stage));
        }
    }

    /// `stage` has just gone back one tick.
    fn pop(&mut self, stage: &Stage) {
        let position = self.positions.pop_back().expect("a run rewinds no further than this");
        self.record.commands.pop();
        self.record.checksums.truncate((stage.now() / TICKS_BETWEEN_CHECKSUMS) as usize);
        stage.show(&mut self.snapshot);
        self.track.truncate(position, &self.snapshot);
    }

    fn most_bytes(&self) -> usize {
        most_bytes(&self.record, self.track.bytes().len())
    }

    fn finish(&self, stage: &Stage) -> StageRecord {
        let mut record = StageRecord { track: self.track.bytes().into(), ..self.record.clone() };
        record.checksums.push(checksum(stage));
        record
    }
}

fn most_bytes(record: &StageRecord, track_bytes: usize) -> usize {
    let maze = 2 * record.bounds().extent.area();
    BYTES_PER_STAGE + maze + record.commands.most_bytes() + track_bytes
}

/// A [`Run`] that keeps its own replay. Recording stops at a replay's limits, and play goes on.
#[derive(Clone, Debug)]
pub struct RecordedRun {
    run: Run,
    finished: Vec<StageRecord>,
    /// `None` once recording has stopped.
    current: Option<StageRecorder>,
    /// The score at the end of `finished`.
    finished_score: u32,
    /// Not counting the current stage.
    pub(super) room: Room,
}

impl Deref for RecordedRun {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl RecordedRun {
    /// The run must not have had a tick yet.
    pub fn new(run: Run) -> Self {
        let bytes = MAX_REPLAY_BYTES - SPARE_BYTES;
        Self {
            current: Some(StageRecorder::new(&run)),
            run,
            finished: Vec::new(),
            finished_score: 0,
            room: Room { ticks: MAX_REPLAY_TICKS, bytes, stages: MAX_REPLAY_STAGES },
        }
    }

    /// Carries on from the start of a replay's last stage. `None` if it was played by other rules,
    /// so that what is added to it would not verify.
    pub fn continuing(replay: &Replay, tuning: Arc<Tuning>, finished_tally: Tally) -> Option<Self> {
        let (last, earlier) = replay.stages.split_last()?;
        replay.tuning().ok().filter(|it| *it == *tuning)?;
        let run = Run::new(last.stage_kind(), tuning, last.setup.clone()).after(finished_tally);
        let mut this = Self { finished_score: last.setup.purse.score, ..Self::new(run) };
        earlier.iter().for_each(|record| this.add_finished(record.clone()));
        Some(this)
    }

    /// How far the current stage has got. `None` once recording has stopped.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let (stage, commands) = (self.run.stage(), &self.current.as_ref()?.record.commands);
        let Purse { score, boats, bells, .. } = stage.purse();
        Some(Bookmark {
            commands: commands.clone(),
            checksum: checksum(stage),
            score,
            boats,
            bells,
        })
    }

    /// Whether the replay holds every tick so far.
    pub fn is_recording(&self) -> bool {
        self.current.is_some()
    }

    pub fn allow_rewinding(&mut self) {
        self.run.allow_rewinding();
    }

    pub fn intents(&mut self, intents: &mut Vec<Intent>) {
        self.run.intents(intents);
    }

    pub fn tick(&mut self, commands: Commands) {
        if self.current.as_ref().is_some_and(|current| !self.has_room_for(current)) {
            self.finish_stage();
        }
        self.run.tick(commands);
        if let Some(current) = &mut self.current {
            current.push(commands, self.run.stage());
        }
    }

    /// See [`Run::rewind`].
    pub fn rewind(&mut self) -> bool {
        let has_rewound = self.run.rewind();
        if let Some(current) = self.current.as_mut().filter(|_| has_rewound) {
            current.pop(self.run.stage());
        }
        has_rewound
    }

    /// See [`Run::go_on`].
    pub fn go_on(&mut self, kind: StageKind, chosen: &Choices) {
        let was_recording = self.is_recording();
        self.finish_stage();
        self.run.go_on(kind, chosen);
        self.current =
            was_recording.then(|| StageRecorder::new(&self.run)).filter(|it| self.has_room_for(it));
    }

    /// The whole run so far. The label's score is filled in here.
    pub fn replay(&self, label: ReplayLabel) -> Replay {
        self.replay_with(self.run.stage().now() > 0 || self.finished.is_empty(), label)
    }

    /// The same, with the current stage even if it has not begun, for [`Self::continuing`].
    pub fn replay_to_continue(&self, label: ReplayLabel) -> Replay {
        self.replay_with(true, label)
    }

    fn replay_with(&self, has_current: bool, label: ReplayLabel) -> Replay {
        let (stage, current) = (self.run.stage(), self.current.as_ref().filter(|_| has_current));
        let score = if current.is_some() { stage.purse().score } else { self.finished_score };
        let stages = self.finished.iter().cloned().chain(current.map(|it| it.finish(stage)));
        self.replay_of(stages.collect(), score, label)
    }

    /// The current stage alone, if it has been recorded.
    pub fn stage_replay(&self, label: ReplayLabel) -> Option<Replay> {
        let stage = self.run.stage();
        let record = self.current.as_ref()?.finish(stage);
        let is_excerpt = label.is_excerpt || !self.finished.is_empty();
        Some(self.replay_of(vec![record], stage.purse().score, ReplayLabel { is_excerpt, ..label }))
    }

    fn replay_of(&self, stages: Vec<StageRecord>, final_score: u32, label: ReplayLabel) -> Replay {
        let title = label.title.chars().take(LONGEST_TITLE).collect();
        let score = final_score - stages[0].setup.purse.score;
        let rules = Rules::current(self.run.tuning());
        Replay { label: ReplayLabel { title, score, ..label }, rules, stages }
    }

    fn has_room_for(&self, current: &StageRecorder) -> bool {
        let Room { ticks, bytes, stages } = self.room;
        self.run.stage().now() < ticks && current.most_bytes() < bytes && stages > 0
    }

    fn finish_stage(&mut self) {
        let (Some(current), stage) = (self.current.take(), self.run.stage()) else { return };
        self.finished_score = stage.purse().score;
        self.add_finished(current.finish(stage));
    }

    fn add_finished(&mut self, record: StageRecord) {
        self.room.ticks -= record.ticks();
        self.room.bytes = self.room.bytes.saturating_sub(most_bytes(&record, record.track.len()));
        self.room.stages -= 1;
        self.finished.push(record);
    }
}
