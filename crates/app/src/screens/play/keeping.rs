//! Keeps a run so that it can be left and continued, even if the program is killed.

use std::io;
use std::rc::Rc;

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::limits::MAX_REPLAY_STAGES;
use skiffwick_core::run::Run;
use skiffwick_core::setup::{Setup, Tally};
use skiffwick_core::snapshot::Phase;
use skiffwick_formats::replay::{RecordedRun, StageRecord};
use skiffwick_formats::saves::run::{SavedMode, SavedRun};
use skiffwick_formats::storage::describe;
use skiffwick_text::text;

use super::plan::{Mode, Plan};
use super::session::{Keeping, PlaySession, RunLog};
use crate::almanac::Deeds;
use crate::context::Context;
use crate::saves::{LeftRun, RunStore};

/// The most play that a killed program loses.
const TICKS_BETWEEN_SAVES: u32 = 3 * TICKS_PER_SECOND;

impl PlaySession {
    /// `None` for what is not a run of the player's own: a bot's, a test, practice or a race.
    fn saved_mode(&self) -> Option<SavedMode> {
        Some(match &self.plan.mode {
            _ if self.bot.is_some() => return None,
            Mode::Voyage(from) => SavedMode::Voyage(from.id().to_owned()),
            Mode::LongNight { .. } => SavedMode::LongNight,
            Mode::Daily => SavedMode::Daily,
            Mode::Crossing => SavedMode::Crossing,
            Mode::Single(_) => SavedMode::Single,
            Mode::Practice(_) | Mode::Test(_) | Mode::Echo(_) => return None,
        })
    }

    /// One that has not begun is not worth keeping.
    pub fn can_be_left(&self) -> bool {
        self.saved_mode().is_some()
            && self.run.is_recording()
            && self.run.tally().ticks > 0
            && self.run.stage().phase() != Phase::Lost
    }

    /// Call after each tick.
    pub fn keep_if_due(&mut self, context: &mut Context) {
        let stage = self.run.stage();
        if stage.phase() == Phase::UnderWay && stage.tally().ticks % TICKS_BETWEEN_SAVES == 1 {
            self.keep_by(|store, saved| store.write_later(saved), context);
        }
    }

    pub fn keep(&mut self, context: &mut Context) {
        self.keep_by(|store, saved| store.write(saved), context);
    }

    fn keep_by(
        &mut self,
        write: fn(&RunStore, &SavedRun) -> io::Result<()>,
        context: &mut Context,
    ) {
        let Some(bookmark) = self.run.bookmark().filter(|_| self.can_be_left()) else { return };
        let saved = SavedRun {
            id: self.id,
            mode: self.saved_mode(),
            reached: self.stage_view.caption().to_owned(),
            saved_at: context.now.as_secs(),
            assisted: self.is_assisted,
            easiest: Some(self.easiest.into()),
            stages_unrecorded: self.keeping.stages_unrecorded,
            stage: self.stages_done,
            bookmark,
            tally: Some(self.run.finished_tally().into()),
            counted: self.saved_totals,
            nights: self.log.nights.clone(),
            met: self.log.opened.clone(),
            is_furthest: self.log.is_furthest,
        };
        let store = context.saves.runs();
        let outcome = self.keep_replay(&store).and_then(|()| write(&store, &saved));
        if let (Err(cause), false) = (&outcome, self.keeping.has_failed) {
            context.notify(text!("run-cannot-save", cause = describe(cause)));
        }
        self.keeping.has_failed = outcome.is_err();
    }

    fn keep_replay(&mut self, store: &RunStore) -> io::Result<()> {
        if self.keeping.stored_stage.is_none() {
            store.make_room_for(self.id)?;
        }
        // A failure is reported late, and may have been this file's.
        if self.keeping.stored_stage != Some(self.stages_done) || self.keeping.has_failed {
            store.write_replay(
                self.id,
                &self.run.replay_to_continue(self.label(self.plan.title())),
            )?;
            self.keeping.stored_stage = Some(self.stages_done);
        }
        Ok(())
    }

    /// The run is over, and can no longer be continued.
    pub fn stop_keeping(&mut self, context: &mut Context) {
        self.keeping.has_failed = false;
        if self.keeping.stored_stage.take().is_some() {
            // At worst it is offered once more, and its score is already in the tables.
            _ = context.saves.runs().remove(self.id);
        }
    }

    /// From the very tick at which it was left, or under other rules from the start of that stage.
    pub fn continuing(LeftRun { saved, replay }: &LeftRun, context: &mut Context) -> Option<Self> {
        let (last, label) = (replay.stages().last()?, replay.label());
        let stages_done =
            saved.stages_unrecorded.min(MAX_REPLAY_STAGES) + replay.stages().len() - 1;
        let tally = saved.tally.map(Tally::from).unwrap_or_default();
        let mut deeds = Deeds::default();
        let same =
            RecordedRun::continuing(replay, context.tuning.clone(), tally).and_then(|mut run| {
                // The program was killed between writing a new stage's replay and its bookmark.
                if saved.stage < stages_done {
                    return Some(run);
                }
                for commands in saved.bookmark.commands() {
                    run.tick(commands);
                    deeds.note(run.stage().events());
                }
                saved.bookmark.is_reached_in(run.stage()).then_some(run)
            });
        let is_restarted = same.is_none();
        let run = same.unwrap_or_else(|| {
            context.notify(text!("run-restarted"));
            deeds = Deeds::default();
            let setup = last.setup().clone();
            let setup = Setup { purse: saved.bookmark.best_purse(setup.purse), ..setup };
            RecordedRun::new(
                Run::new(last.stage_kind(), context.tuning.clone(), setup).after(tally),
            )
        });
        let plan = Plan {
            mode: mode_of(saved.mode.as_ref()?, last)?,
            party: last.setup().party,
            seed: last.setup().seed,
            started_at: label.played_at,
        };
        let planned = plan.stage(stages_done).and_then(Result::ok);
        let mut session = Self {
            stages_done,
            district: planned.as_ref().and_then(|it| it.district),
            leaves: planned.and_then(|it| it.leaves),
            deeds,
            log: RunLog {
                nights: saved.nights.clone(),
                opened: saved.met.clone(),
                is_furthest: saved.is_furthest,
            },
            is_excerpt: label.is_excerpt || is_restarted,
            saved_totals: saved.counted,
            keeping: Keeping {
                stages_unrecorded: if is_restarted { stages_done } else { saved.stages_unrecorded },
                stored_stage: (!is_restarted).then_some(stages_done),
                has_failed: false,
            },
            ..Self::new(saved.id, plan, run, context)
        };
        session.is_assisted |= saved.assisted || label.assisted;
        session.easiest = saved.easiest.map_or(session.easiest, |it| session.easiest.min(it.0));
        session.start_stage(context);
        session.keep(context);
        Some(session)
    }
}

/// `None` if it names a district that the voyage does not have.
fn mode_of(saved: &SavedMode, stage: &StageRecord) -> Option<Mode> {
    Some(match saved {
        SavedMode::Voyage(from) => Mode::Voyage(DistrictId::named(from)?),
        SavedMode::LongNight => Mode::LongNight { boat: stage.setup().night?.boat, seed: None },
        SavedMode::Daily => Mode::Daily,
        SavedMode::Crossing => Mode::Crossing,
        SavedMode::Single => Mode::Single(Rc::new(stage.district()?.clone())),
    })
}
