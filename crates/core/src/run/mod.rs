//! A run: one stage after another, with one purse.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::command::Commands;
use crate::geometry::TICKS_PER_SECOND;
use crate::setup::{Choices, Setup, Tally};
use crate::snapshot::Intent;
use crate::stage::{Stage, StageKind};
use crate::tuning::Tuning;

pub const REWIND_SECONDS: u32 = 30;

/// The stage as it was at one tick, and the commands played since, up to the next keyframe.
#[derive(Clone, Debug)]
struct Keyframe {
    stage: Stage,
    commands: Vec<Commands>,
}

impl Keyframe {
    fn of(stage: &Stage) -> Self {
        Self { stage: stage.clone(), commands: Vec::with_capacity(TICKS_PER_SECOND as usize) }
    }
}

/// The stage in play, and what the stages before it have handed on.
#[derive(Clone, Debug)]
pub struct Run {
    tuning: Arc<Tuning>,
    kind: StageKind,
    setup: Setup,
    stage: Stage,
    finished_tally: Tally,
    /// One for each of the last seconds. Empty unless rewinding is allowed.
    keyframes: VecDeque<Keyframe>,
}

impl Run {
    pub fn new(kind: StageKind, tuning: Arc<Tuning>, setup: Setup) -> Self {
        Self {
            stage: Stage::new(&kind, tuning.clone(), setup.clone()),
            tuning,
            kind,
            setup,
            finished_tally: Tally::default(),
            keyframes: VecDeque::new(),
        }
    }

    /// Carries on a run whose earlier stages came to this tally.
    pub fn after(self, finished_tally: Tally) -> Self {
        Self { finished_tally, ..self }
    }

    /// Of the stages before this one.
    pub fn finished_tally(&self) -> Tally {
        self.finished_tally
    }

    /// From now until the end of this stage.
    pub fn allow_rewinding(&mut self) {
        self.keyframes.push_back(Keyframe::of(&self.stage));
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn stage_kind(&self) -> &StageKind {
        &self.kind
    }

    /// What the current stage started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The usual numbers, which each stage's [`Setup`] may change.
    pub fn tuning(&self) -> &Arc<Tuning> {
        &self.tuning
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
        let Some(newest) = self.keyframes.back_mut() else { return };
        newest.commands.push(commands);
        if newest.commands.len() == TICKS_PER_SECOND as usize {
            if self.keyframes.len() > REWIND_SECONDS as usize {
                self.keyframes.pop_front();
            }
            self.keyframes.push_back(Keyframe::of(&self.stage));
        }
    }

    /// Undoes one tick, by playing again from the keyframe before. Returns whether it could.
    pub fn rewind(&mut self) -> bool {
        if self.keyframes.len() > 1 {
            self.keyframes.pop_back_if(|newest| newest.commands.is_empty());
        }
        let Some(keyframe) = self.keyframes.back_mut() else { return false };
        if keyframe.commands.pop().is_none() {
            return false;
        }
        self.stage.restore(&keyframe.stage);
        keyframe.commands.iter().for_each(|&commands| self.stage.tick(commands));
        true
    }

    /// Takes the purse on to the next stage, with whatever was chosen on the way.
    pub fn go_on(&mut self, kind: StageKind, chosen: &Choices) {
        let setup = self.setup.following(self.stage.purse(), chosen);
        *self =
            Self { finished_tally: self.tally(), ..Self::new(kind, self.tuning.clone(), setup) };
    }
}
