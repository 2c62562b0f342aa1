//! Saves a run's progress, score and replays whenever play holds, so that a crash loses little.

use crate::almanac::{self, Visit};
use skiffwick_core::district::District;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_formats::fingerprint;
use skiffwick_formats::replay::Replay;
use skiffwick_text::text;
use skiffwick_view::scene::Info;

use super::plan::Mode;
use super::session::PlaySession;
use crate::config::Effect;
use crate::context::Context;
use crate::progress::open_boats;
use crate::saves::{DistrictRecord, ReplaySlot, Score, Totals};

const TOO_LONG: &str = "the run is too long for one replay, which holds only its beginning";

impl PlaySession {
    /// The stamps that this stage has earned. Only the player's own clear in the voyage earns any.
    pub fn stamps(&self) -> Option<DistrictRecord> {
        let district =
            self.cleared_district().filter(|_| self.district.is_some() && self.bot.is_none())?;
        let tally = self.run.stage().tally();
        Some(DistrictRecord {
            never_capsized: tally.capsizes == 0,
            // By the whole seconds that the status line shows.
            under_par: tally.ticks / TICKS_PER_SECOND < district.par_seconds,
            unseen: tally.rousings == 0,
            best_ticks: Some(tally.ticks),
        })
    }

    fn cleared_district(&self) -> Option<&District> {
        match (self.run.stage_kind(), self.run.stage().phase()) {
            (StageKind::District(chart), Phase::Celebrating { .. } | Phase::Won) => {
                Some(chart.district())
            }
            _ => None,
        }
    }

    /// Saves the run so far. It may be called at any time, and any number of times.
    pub fn save_results(&mut self, context: &mut Context) {
        let now = (self.stages_done, self.run.stage().now());
        let is_saved = self.saved_at.replace(now) == Some(now) && self.practice.is_none();
        // A run that never started must not take the place of one that did.
        if is_saved || self.run.tally().ticks == 0 || matches!(self.plan.mode, Mode::Test(_)) {
            return;
        }
        let replay = self.run.replay(self.label(self.plan.title()));
        if context.records_runs {
            context.emit(Effect::Recorded(replay.to_bytes().map_err(|cause| cause.to_string())));
        }
        if !self.run.is_recording() {
            context.notify(text!("run-too-long"));
            context.emit(Effect::Recorded(Err(TOO_LONG.to_owned())));
        }
        if self.bot.is_none() {
            let boats_before = open_boats(context.saves.progress()).count();
            self.save_progress(context);
            let opened = open_boats(context.saves.progress()).skip(boats_before);
            self.feats.extend(opened.map(|it| text!("boat-opened", boat = Info::from(it).name)));
            self.save_feats(context);
            self.save_replays(&replay, context);
            self.keep(context);
        }
    }

    fn save_progress(&mut self, context: &mut Context) {
        let totals = if self.practice.is_some() {
            Totals::default()
        } else {
            Totals::of(self.run.tally(), 1)
        };
        let added = totals.since(std::mem::replace(&mut self.saved_totals, totals));
        let fresh_mark = (self.id >> 16) as u32;
        let (stage_edition, run_edition) =
            (self.run.setup().difficulty.into(), self.easiest.into());
        let clear = self.district.zip(self.stamps());
        let score = self.plan.table().zip(self.score(&default_name(context)));
        let night = self.night().filter(|_| self.plan.is_long_night() && !self.is_assisted);
        self.log.is_furthest |=
            night.is_some_and(|it| it.number > context.saves.progress().deepest_night);
        context.saves.change_progress(move |progress| {
            progress.deepest_night = progress.deepest_night.max(night.map_or(0, |it| it.number));
            progress.add_totals(added, fresh_mark);
            if let Some((district, record)) = clear {
                progress.records_mut(stage_edition).record_clear(district.id(), record);
            }
            if let Some((table, score)) = &score {
                progress.records_mut(run_edition).record_score(*table, score.clone());
            }
        });
    }

    fn save_feats(&mut self, context: &mut Context) {
        if !self.counts() {
            return;
        }

        let visit = Visit {
            stage: self.run.stage(),
            setup: self.run.setup(),
            district: self.district,
            stamps: self.stamps(),
            night: if self.plan.is_long_night() { self.stages_done + 1 } else { 0 },
            deeds: self.deeds,
        };
        for feat in almanac::award(&visit, &mut context.saves) {
            self.feats.push(text!("feat-earned", feat = feat.name));
            self.log.opened.push(feat.id.to_owned());
        }
    }

    fn save_replays(&self, replay: &Replay, context: &mut Context) {
        context.saves.save_replay(ReplaySlot::Recent(self.id), replay);
        if self.is_assisted {
            return;
        }
        if let Some(table) = self.plan.table() {
            context.saves.save_replay(ReplaySlot::BestScore(self.easiest, table), replay);
        }
        let is_lasting = self.night().is_none() && self.plan.party == Party::SOLO;
        if let Some(district) = self.cleared_district().filter(|_| is_lasting)
            && let Some(clear) = self.run.stage_replay(self.label(district.name.clone()))
        {
            context.saves.save_replay(
                ReplaySlot::BestTime(self.run.setup().difficulty, fingerprint(district)),
                &clear,
            );
        }
    }

    /// Sets the name beside this run's score. With none it is nobody's, and not the last player's.
    pub fn submit_name(&self, name: &str, context: &mut Context) {
        let (edition, is_blank) = (self.easiest.into(), name.is_empty());
        let name = if is_blank { &anonymous(context) } else { name };
        if let Some((table, score)) = self.plan.table().zip(self.score(name)) {
            context.saves.change_progress(move |progress| {
                progress.name = if is_blank { String::new() } else { score.name.clone() };
                progress.records_mut(edition).record_score(table, score.clone());
            });
        }
    }

    fn score(&self, name: &str) -> Option<Score> {
        let points = self.run.stage().purse().score;
        let (name, reached) = (name.to_owned(), self.stage_view.caption().to_owned());
        let (played_at, assisted) = (self.plan.started_at, self.is_assisted);
        (points > 0).then_some(Score { run: self.id, name, points, reached, played_at, assisted })
    }
}

fn anonymous(context: &Context) -> String {
    context.ui.translator.translate(&text!("default-name")).into_owned()
}

/// The name that was last signed.
pub fn default_name(context: &Context) -> String {
    Some(context.saves.progress().name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| anonymous(context))
}
