//! A run in progress: the current stage, who controls it, and how it is drawn.

use crate::almanac::{self, Deeds, Page};
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::Bot;
use skiffwick_core::chart::NoStart;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::party::{Party, Role};
use skiffwick_core::run::Run;
use skiffwick_core::setup::{Choices, Purse, Setup};
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_formats::replay::{RecordedRun, ReplayLabel};
use skiffwick_render::Canvas;
use skiffwick_text::Text;

use super::echo::Echo;
use super::plan::{Mode, Plan, PlannedStage};
use super::practice::Practice;
use crate::calendar;
use crate::context::Context;
use crate::progress::first_dark;
use crate::saves::Totals;
use crate::stage_view::{Overlays, StageView};

/// A run in progress, with its plan, its view and any bot, echo or practice controls.
pub struct PlaySession {
    pub plan: Plan,
    pub run: RecordedRun,
    pub stage_view: StageView,
    /// How many stages came before this one.
    pub stages_done: usize,
    /// Which of the voyage's districts this stage is.
    pub district: Option<DistrictId>,
    /// If this stage is a crossing of the voyage, the ward that it leaves.
    pub leaves: Option<Ward>,
    /// What has happened in this stage that a feat may ask for.
    pub deeds: Deeds,
    /// The names of the feats earned in this stage, which its card shows.
    pub feats: Vec<Text>,
    /// Something in this stage that the player has not met before.
    pub new_page: Option<Page>,
    /// Tells this run from every other in the tables.
    pub id: u64,
    pub is_assisted: bool,
    /// The easiest of its stages' difficulties, in whose table its score belongs.
    pub easiest: Difficulty,
    /// It began with a purse that an earlier run had filled, as a race against part of one does.
    is_excerpt: bool,
    pub bot: Option<Bot>,
    pub practice: Option<Practice>,
    pub echo: Option<Echo>,
    /// How much of the run is already in the lifetime totals.
    pub saved_totals: Totals,
    /// The number of the stage and the tick at which the run was last saved.
    pub saved_at: Option<(usize, u32)>,
}

impl PlaySession {
    pub fn begin(mode: Mode, party: Party, context: &mut Context) -> Result<Self, NoStart> {
        let (fresh_seed, started_at) = (context.seeds.next_seed(), context.now.as_secs());
        let is_practice = matches!(mode, Mode::Practice(_));
        let (seed, mut purse) = match &mode {
            Mode::Daily => (calendar::day(started_at), Purse::new(&context.tuning)),
            Mode::Echo(replay) => (
                replay.stages()[0].setup().seed,
                Purse {
                    boats: Purse::new(&context.tuning).boats,
                    ..replay.stages()[0].setup().purse
                },
            ),
            _ => (fresh_seed, Purse::new(&context.tuning)),
        };
        if is_practice || (context.settings().unlimited_boats && !party.has(Role::Otter)) {
            purse.boats = None;
        }
        let plan = Plan { mode, party, seed, started_at };
        let planned = plan.stage(0).ok_or(NoStart)??;
        let difficulty = plan.difficulty(0, context.difficulty());
        let is_excerpt = purse != Purse { boats: purse.boats, ..Purse::new(&context.tuning) };
        let setup = Setup { purse, difficulty, ..Setup::new(seed, party, &context.tuning) };
        let mut run =
            RecordedRun::new(Run::new(planned.stage_kind.clone(), context.tuning.clone(), setup));
        let echo = match &plan.mode {
            Mode::Echo(replay) => Some(Echo::new(replay.clone())),
            _ => None,
        };
        if is_practice {
            run.allow_rewinding();
        }
        let mut session = Self {
            stage_view: StageView::new(
                &planned.stage_kind,
                &context.tuning,
                planned.caption,
                |snapshot| run.stage().show(snapshot),
            ),
            run,
            plan,
            stages_done: 0,
            district: planned.district,
            leaves: planned.leaves,
            deeds: Deeds::default(),
            feats: Vec::new(),
            new_page: None,
            id: fresh_seed ^ context.now.as_nanos() as u64,
            is_assisted: purse.boats.is_none() || context.bot.is_some(),
            easiest: difficulty,
            is_excerpt,
            bot: None,
            practice: is_practice.then(Practice::default),
            echo,
            saved_totals: Totals::default(),
            saved_at: None,
        };
        session.start_stage(context);
        Ok(session)
    }

    pub fn start_next_stage(&mut self, planned: PlannedStage, context: &mut Context) {
        let difficulty = self.plan.difficulty(self.stages_done + 1, context.difficulty());
        self.easiest = self.easiest.min(difficulty);
        self.run.go_on(
            planned.stage_kind.clone(),
            &Choices { difficulty: Some(difficulty), ..Choices::default() },
        );
        self.stage_view =
            StageView::new(&planned.stage_kind, &context.tuning, planned.caption, |snapshot| {
                self.run.stage().show(snapshot)
            });
        self.stages_done += 1;
        self.feats.clear();
        (self.district, self.leaves, self.deeds) =
            (planned.district, planned.leaves, Deeds::default());
        self.start_stage(context);
    }

    fn start_stage(&mut self, context: &mut Context) {
        self.bot = context.bot.map(|kind| Bot::new(kind, self.plan.seed));
        if let Some(echo) = &mut self.echo {
            echo.start_stage(self.stages_done);
        }
        self.new_page = match self.run.stage_kind() {
            StageKind::District(chart) if self.counts() => {
                almanac::meet(chart.district(), &mut context.saves)
            }
            _ => None,
        };
        self.reset_controls(context);
        context.wants_fade = true;
    }

    /// Whether it is the player's own run, which the almanac takes note of.
    pub fn counts(&self) -> bool {
        self.bot.is_none() && !matches!(self.plan.mode, Mode::Test(_) | Mode::Practice(_))
    }

    pub fn reset_controls(&self, context: &mut Context) {
        context.controls.reset(self.plan.party != Party::SOLO, &context.ui);
    }

    pub fn has_finished_the_voyage(&self) -> bool {
        let is_last_won =
            self.district == Some(DistrictId::LAST) && self.run.stage().phase() == Phase::Won;
        is_last_won || self.leaves == Some(DistrictId::LAST.ward())
    }

    /// Whether this run has finished a voyage in which none of the main channel is left dark.
    pub fn has_lit_the_town(&self, context: &Context) -> bool {
        let is_from_the_start = matches!(self.plan.mode, Mode::Voyage(DistrictId::FIRST));
        self.has_finished_the_voyage()
            && (is_from_the_start || first_dark(context.saves.progress()).is_none())
    }

    pub fn speed_percent(&self, context: &Context) -> u32 {
        self.practice.as_ref().map_or(context.settings().speed_percent(), Practice::speed_percent)
    }

    pub fn tick(&mut self, context: &mut Context) {
        let mut commands = context.controls.next_commands();
        self.is_assisted |= self.speed_percent(context) < 100;
        if self.practice.as_mut().is_some_and(|practice| practice.rewinds(&mut self.run, context)) {
            self.stage_view.jump(|snapshot| self.run.stage().show(snapshot));
        } else {
            if let Some(bot) = &mut self.bot {
                commands[0] = bot.command(self.run.stage());
            }
            self.run.tick(commands);
            let stage = self.run.stage();
            self.stage_view.advance(|snapshot| stage.show(snapshot), stage.events());
            context.sound_events(stage.events());
            self.deeds.note(stage.events());
            if stage.events().contains(&Event::ShadeRanOut { player: 0 })
                || stage.phase() != Phase::UnderWay
            {
                context.controls.unlatch_shade();
            }
        }
        if let Some(practice) = &mut self.practice {
            practice.update_intents(&mut self.run);
        }
        if let Some(echo) = &mut self.echo {
            let clock = self.stage_view.now().status.clock;
            echo.advance_to(&self.stage_view.now().status);
            if self.run.stage().events().contains(&Event::Won) {
                echo.record_win(clock);
            }
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        context: &Context,
        interpolation: f32,
        bottom_margin: i32,
    ) {
        let echo = self.echo.as_ref().and_then(Echo::entities);
        let intents = self.practice.as_ref().map_or(&[][..], Practice::intents);
        self.stage_view.draw(
            canvas,
            context,
            interpolation,
            Overlays { echo, intents, bottom_margin },
        );
    }

    pub fn label(&self, title: String) -> ReplayLabel {
        let (played_at, assisted, is_excerpt) =
            (self.plan.started_at, self.is_assisted, self.is_excerpt);
        ReplayLabel { title, played_at, assisted, is_excerpt, ..ReplayLabel::default() }
    }
}
