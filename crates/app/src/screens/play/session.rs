//! A run in progress: the current stage, who controls it, and how it is drawn.

use crate::almanac::{self, Deeds, Page};
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::Bot;
use skiffwick_core::chart::NoStart;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::night::Night;
use skiffwick_core::party::{Party, Role};
use skiffwick_core::run::Run;
use skiffwick_core::setup::{Choices, Purse, Setup};
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::StageKind;
use skiffwick_formats::replay::{RecordedRun, ReplayLabel};
use skiffwick_formats::saves::run::NightRecord;
use skiffwick_render::Canvas;
use skiffwick_text::Text;

use super::echo::Echo;
use super::plan::{Mode, Plan, PlannedStage};
use super::practice::Practice;
use crate::context::Context;
use crate::progress::first_dark;
use crate::saves::Totals;
use crate::stage_view::{Overlays, StageView, stage_caption};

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
    /// The feats earned and the boats opened in this stage, in words for its card.
    pub feats: Vec<Text>,
    /// Something in this stage that the player has not met before.
    pub new_page: Option<Page>,
    pub log: RunLog,
    /// Tells this run from every other in the tables.
    pub id: u64,
    pub is_assisted: bool,
    /// The easiest of its stages' difficulties, in whose table its score belongs.
    pub easiest: Difficulty,
    /// It began with a purse that an earlier run had filled, as a race against part of one does.
    pub is_excerpt: bool,
    pub bot: Option<Bot>,
    pub practice: Option<Practice>,
    pub echo: Option<Echo>,
    /// How much of the run is already in the lifetime totals.
    pub saved_totals: Totals,
    /// The number of the stage and the tick at which the run was last saved.
    pub saved_at: Option<(usize, u32)>,
    pub keeping: Keeping,
}

/// What the card at the end of a long night tells, besides the state of the run.
#[derive(Default)]
pub struct RunLog {
    /// Those before the current one.
    pub nights: Vec<NightRecord>,
    /// The ids of the pages and the feats that the run has added to the almanac.
    pub opened: Vec<String>,
    /// No earlier run got as far.
    pub is_furthest: bool,
}

/// How far a run has been kept, so that it can be continued.
#[derive(Default)]
pub struct Keeping {
    /// How many stages came before the first of its replay.
    pub stages_unrecorded: usize,
    /// The stage up to which its stored replay goes.
    pub stored_stage: Option<usize>,
    pub has_failed: bool,
}

fn view_of(run: &Run) -> StageView {
    let caption = stage_caption(run.stage_kind(), run.setup().night);
    StageView::new(run.stage_kind(), run.setup(), run.tuning(), caption, |it| run.stage().show(it))
}

impl PlaySession {
    pub fn begin(mode: Mode, party: Party, context: &mut Context) -> Result<Self, NoStart> {
        let (seed, started_at) = (context.seeds.next_seed(), context.now.as_secs());
        let plan = Plan { mode, party, seed, started_at };
        let planned = plan.stage(0).ok_or(NoStart)??;
        let fresh = match planned.night {
            Some(night) => Setup::of_night(night, party, &context.tuning),
            None => Setup::new(seed, party, &context.tuning),
        };
        let mut setup = Setup { difficulty: plan.difficulty(0, context.difficulty()), ..fresh };
        if let Mode::Echo(replay) = &plan.mode {
            let theirs = replay.stages()[0].setup();
            (setup.seed, setup.purse) =
                (theirs.seed, Purse { boats: fresh.purse.boats, ..theirs.purse });
        }
        let is_excerpt = setup.purse != fresh.purse || setup.night.is_some_and(|it| it.number > 1);
        let is_practice = matches!(plan.mode, Mode::Practice(_));
        if is_practice || (context.settings().unlimited_boats && !party.has(Role::Otter)) {
            setup.purse.boats = None;
        }
        let mut run =
            RecordedRun::new(Run::new(planned.stage_kind.clone(), context.tuning.clone(), setup));
        if is_practice {
            run.allow_rewinding();
        }
        let mut session = Self {
            district: planned.district,
            is_excerpt,
            practice: is_practice.then(Practice::default),
            ..Self::new(seed ^ context.now.as_nanos() as u64, plan, run, context)
        };
        session.start_stage(context);
        Ok(session)
    }

    /// At the start of the run's current stage, with nothing behind it.
    pub fn new(id: u64, plan: Plan, run: RecordedRun, context: &Context) -> Self {
        Self {
            stage_view: view_of(&run),
            stages_done: 0,
            district: None,
            leaves: None,
            deeds: Deeds::default(),
            feats: Vec::new(),
            new_page: None,
            log: RunLog::default(),
            id,
            is_assisted: run.setup().purse.boats.is_none() || context.bot.is_some(),
            easiest: run.setup().difficulty,
            is_excerpt: false,
            bot: None,
            practice: None,
            echo: match &plan.mode {
                Mode::Echo(replay) => Some(Echo::new(replay.clone())),
                _ => None,
            },
            saved_totals: Totals::default(),
            saved_at: None,
            keeping: Keeping::default(),
            plan,
            run,
        }
    }

    pub fn start_next_stage(&mut self, planned: PlannedStage, context: &mut Context) {
        let difficulty = self.plan.difficulty(self.stages_done + 1, context.difficulty());
        self.easiest = self.easiest.min(difficulty);
        self.log.nights.extend(self.night_record());
        let chosen = Choices { difficulty: Some(difficulty), night: planned.night };
        self.run.go_on(planned.stage_kind, &chosen);
        self.stage_view = view_of(&self.run);
        self.stages_done += 1;
        self.feats.clear();
        (self.district, self.leaves, self.deeds) =
            (planned.district, planned.leaves, Deeds::default());
        self.start_stage(context);
    }

    pub fn start_stage(&mut self, context: &mut Context) {
        self.bot = context.bot.map(|kind| Bot::new(kind, self.plan.seed));
        if let Some(echo) = &mut self.echo {
            echo.start_stage(self.stages_done);
        }
        let pages = match self.run.stage_kind() {
            StageKind::District(chart) => Page::of_stage(chart.district(), self.run.setup().night),
            StageKind::Crossing(_) => Vec::new(),
        };
        self.new_page = self.meet(pages, context);
        self.reset_controls(context);
        context.wants_fade = true;
    }

    /// Notes these pages as met. Returns the first that is new.
    pub fn meet(&mut self, pages: Vec<Page>, context: &mut Context) -> Option<Page> {
        let new = if self.counts() { almanac::meet(pages, &mut context.saves) } else { Vec::new() };
        self.log.opened.extend(new.iter().map(|page| page.id()));
        new.first().copied()
    }

    /// The night in play, in a long night or a race against one.
    pub fn night(&self) -> Option<Night> {
        self.run.setup().night
    }

    /// How that night has gone so far.
    pub fn night_record(&self) -> Option<NightRecord> {
        let capsizes = self.run.stage().tally().capsizes;
        self.night().map(|night| NightRecord { weather: night.canal.weather.into(), capsizes })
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
