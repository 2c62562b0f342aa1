//! A run: one stage after another with one purse, recorded as it is played.

pub(crate) mod log;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use log::{CommandLog, TICKS_BETWEEN_CHECKSUMS};

use crate::command::Commands;
use crate::geometry::TICKS_PER_SECOND;
use crate::limits::{MAX_REPLAY_STAGES, MAX_REPLAY_TICKS};
use crate::replay::{Replay, ReplayLabel, StageRecord};
use crate::setup::{Setup, Tally};
use crate::snapshot::{Intent, Snapshot};
use crate::stage::{Stage, StageKind};
use crate::tuning::Tuning;

pub const REWIND_SECONDS: u32 = 30;

/// One stage as it was played.
#[derive(Clone, Debug)]
pub(crate) struct StageLog {
    pub venue: StageKind,
    pub setup: Setup,
    pub commands: CommandLog,
    pub checksums: Vec<u32>,
}

impl StageLog {
    fn new(venue: StageKind, setup: Setup) -> Self {
        Self { venue, setup, commands: CommandLog::with_room(), checksums: Vec::with_capacity(64) }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    tuning: Arc<Tuning>,
    stage: Stage,
    log: StageLog,
    /// The stages before this one, as far as a replay can hold them.
    finished: Vec<StageLog>,
    finished_ticks: u32,
    finished_tally: Tally,
    /// The stage as it was on each of the last seconds. Empty unless rewinding is allowed.
    keyframes: VecDeque<Stage>,
    scratch: Snapshot,
}

impl Run {
    pub fn new(venue: StageKind, tuning: Arc<Tuning>, setup: Setup) -> Self {
        let stage = Stage::new(&venue, tuning.clone(), setup);
        let mut scratch = Snapshot::default();
        stage.show(&mut scratch);
        Self {
            tuning,
            stage,
            log: StageLog::new(venue, setup),
            finished: Vec::new(),
            finished_ticks: 0,
            finished_tally: Tally::default(),
            keyframes: VecDeque::new(),
            scratch,
        }
    }

    /// From now until the end of this stage.
    pub fn allow_rewinding(&mut self) {
        self.keyframes.push_back(self.stage.clone());
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn venue(&self) -> &StageKind {
        &self.log.venue
    }

    /// Of every stage so far.
    pub fn tally(&self) -> Tally {
        self.finished_tally.plus(self.stage.tally())
    }

    pub fn intents(&mut self, intents: &mut Vec<Intent>) {
        match &mut self.stage {
            Stage::District(game) => game.intents(intents),
            Stage::Crossing(_) => intents.clear(),
        }
    }

    pub fn tick(&mut self, commands: Commands) {
        self.stage.tick(commands);
        let now = self.stage.now();
        if self.is_recording() {
            self.log.commands.push(commands);
            if now.is_multiple_of(TICKS_BETWEEN_CHECKSUMS) {
                self.log.checksums.push(self.stage.checksum(&mut self.scratch));
            }
        }
        if !self.keyframes.is_empty() && now.is_multiple_of(TICKS_PER_SECOND) {
            if self.keyframes.len() > REWIND_SECONDS as usize {
                self.keyframes.pop_front();
            }
            self.keyframes.push_back(self.stage.clone());
        }
    }

    /// Undoes one tick, by playing again from the second before. Returns whether it could.
    pub fn rewind(&mut self) -> bool {
        let now = self.stage.now();
        if self.keyframes.front().is_none_or(|oldest| oldest.now() == now) || !self.is_recording() {
            return false;
        }
        self.keyframes.pop_back_if(|newest| newest.now() == now);
        let Some(keyframe) = self.keyframes.back() else { return false };
        self.log.commands.pop();
        self.log.checksums.truncate(((now - 1) / TICKS_BETWEEN_CHECKSUMS) as usize);
        let since: Vec<Commands> =
            self.log.commands.iter().rev().take((now - 1 - keyframe.now()) as usize).collect();
        self.stage.restore(keyframe);
        since.into_iter().rev().for_each(|commands| self.stage.tick(commands));
        true
    }

    /// Takes the purse on to the next stage.
    pub fn go_on(&mut self, venue: StageKind) {
        let setup = self.log.setup.following(self.stage.purse());
        let was_recording = self.is_recording();
        let next = Stage::new(&venue, self.tuning.clone(), setup);
        let stage = std::mem::replace(&mut self.stage, next);
        let mut log = std::mem::replace(&mut self.log, StageLog::new(venue, setup));
        self.finished_tally = self.finished_tally.plus(stage.tally());
        self.finished_ticks = self.finished_ticks.saturating_add(stage.now());
        self.keyframes.clear();
        if was_recording || log.commands.ticks() > 0 {
            log.commands.shrink_to_fit();
            self.finished.push(log);
        }
    }

    /// The whole run so far.
    pub fn replay(&self, label: ReplayLabel) -> Replay {
        let current =
            (self.finished.is_empty() || self.log.commands.ticks() > 0).then_some(&self.log);
        let legs =
            self.finished.iter().chain(current).map(|log| StageRecord::record(log, &self.tuning));
        Replay::new(label, &self.tuning, legs.collect())
    }

    /// The current stage alone.
    pub fn stage_replay(&self, label: ReplayLabel) -> Replay {
        Replay::new(label, &self.tuning, vec![StageRecord::record(&self.log, &self.tuning)])
    }

    /// Recording stops at a replay's limits, so that memory stays bounded however long play goes on.
    fn is_recording(&self) -> bool {
        self.finished_ticks.saturating_add(self.stage.now()) <= MAX_REPLAY_TICKS
            && self.finished.len() < MAX_REPLAY_STAGES
    }
}
