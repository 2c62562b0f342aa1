//! Saves a run's progress, score and replays after every stage, so that a crash loses little.

use skiffwick_core::replay::Replay;
use skiffwick_core::setup::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;

use super::echo::winning_ticks;
use super::plan::Mode;
use super::session::PlaySession;
use crate::config::Effect;
use crate::context::Context;
use crate::saves::{DistrictRecord, ReplayStoreError, Score};

const DEFAULT_NAME: &str = "Lamplighter";

impl PlaySession {
    /// The stamps of this stage, if it is a district and has been cleared.
    pub fn stamps(&self) -> Option<DistrictRecord> {
        let StageKind::District(chart) = self.run.venue() else { return None };
        let stage = self.run.stage();
        let is_cleared = matches!(stage.phase(), Phase::Celebrating { .. } | Phase::Won);
        is_cleared.then(|| DistrictRecord::of(stage.tally(), chart.district().par_seconds))
    }

    /// Call once for each stage, when it ends or the player leaves it.
    pub fn save_results(&self, context: &mut Context) {
        if matches!(self.plan.mode, Mode::Test(_)) {
            return;
        }
        let replay = self.run.replay(self.label(self.plan.title()));
        if context.records_runs {
            match replay.to_bytes() {
                Ok(bytes) => context.emit(Effect::Recorded(bytes)),
                Err(error) => context.notify(format!("Cannot record this run: {error}.")),
            }
        }
        // Nothing is saved for a bot's run, or for one that never started.
        if self.bot.is_some() || self.run.tally().ticks == 0 {
            return;
        }
        self.save_progress(context);
        if let Err(error) = self.save_replays(&replay, context) {
            context.notify(format!("Cannot keep the replay: {error}. Play goes on."));
        }
    }

    fn save_progress(&self, context: &mut Context) {
        let (tally, is_first, mark) =
            (self.run.stage().tally(), self.stages_done == 0, (self.id >> 16) as u32);
        let counts = self.practice.is_none();
        let clear = self.district.zip(self.stamps());
        let score = self.plan.table().zip(self.score(self.default_name(context)));
        context.saves.change_progress(move |progress| {
            progress.mark.get_or_insert(mark);
            if counts {
                progress.lifetime = progress.lifetime.plus(tally);
                progress.runs = progress.runs.saturating_add(is_first.into());
            }
            if let Some((district, record)) = clear {
                progress.record_clear(district, record);
            }
            if let Some((table, score)) = &score {
                progress.record_score(*table, score.clone());
            }
        });
    }

    fn save_replays(&self, replay: &Replay, context: &Context) -> Result<(), ReplayStoreError> {
        let replays = context.saves.replays();
        replays.save_recent(replay, self.id)?;
        if self.is_assisted {
            return Ok(());
        }
        if let Some(table) = self.plan.table() {
            replays.save_if_best(&format!("{table:?}").to_lowercase(), replay, |it| {
                it.label().score.into()
            })?;
        }
        let is_lasting = !matches!(self.plan.mode, Mode::Endless | Mode::Daily)
            && self.plan.party == Party::Solo;
        if let (StageKind::District(chart), Some(_), true) =
            (self.run.venue(), self.stamps(), is_lasting)
        {
            let fastest = self.run.stage_replay(self.label(chart.district().name.clone()));
            let speed =
                |it: &Replay| -i64::from(winning_ticks(&it.stages()[0]).unwrap_or(u32::MAX));
            replays.save_if_best(
                &format!("{:08x}", chart.district().fingerprint()),
                &fastest,
                speed,
            )?;
        }
        Ok(())
    }

    pub fn default_name<'a>(&self, context: &'a Context) -> &'a str {
        Some(context.saves.progress().name.as_str())
            .filter(|name| !name.is_empty())
            .unwrap_or(DEFAULT_NAME)
    }

    /// Sets the name beside this run's score.
    pub fn submit_name(&self, name: &str, context: &mut Context) {
        if let Some((table, score)) =
            self.plan.table().zip(self.score(name)).filter(|_| !name.is_empty())
        {
            context.saves.change_progress(move |progress| {
                progress.name.clone_from(&score.name);
                progress.record_score(table, score.clone());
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
