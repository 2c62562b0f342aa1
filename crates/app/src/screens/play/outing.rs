//! A run as the player lives it: the stage in play, who steers, and how it is shown.

use skiffwick_assets::voyage;
use skiffwick_core::bots::Bot;
use skiffwick_core::chart::NoStart;
use skiffwick_core::replay::ReplayLabel;
use skiffwick_core::run::Run;
use skiffwick_core::setup::{Party, Purse, Setup};
use skiffwick_core::snapshot::Phase;
use skiffwick_render::Canvas;

use super::echo::Echo;
use super::plan::{Mode, Plan, Stop};
use super::practice::Practice;
use crate::calendar;
use crate::context::Context;
use crate::theatre::{Extras, Theatre, sound_events};
use crate::ui::Footer;

pub struct Outing {
    pub plan: Plan,
    pub run: Run,
    pub theatre: Theatre,
    /// How many stages came before this one.
    pub stages_done: usize,
    /// This stage's place among the voyage's districts.
    pub district: Option<usize>,
    /// Tells this run from every other in the tables.
    pub id: u64,
    pub is_assisted: bool,
    pub bot: Option<Bot>,
    pub practice: Option<Practice>,
    pub echo: Option<Echo>,
}

impl Outing {
    pub fn begin(mode: Mode, party: Party, context: &mut Context) -> Result<Self, NoStart> {
        let (fresh_seed, started_at) = (context.fresh_seed(), context.now.as_secs());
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
        if is_practice || (context.settings().unlimited_boats && party != Party::Rivals) {
            purse.boats = None;
        }
        let plan = Plan { mode, party, seed, started_at };
        let stop = plan.stop(0).ok_or(NoStart)??;
        let mut run =
            Run::new(stop.venue.clone(), context.tuning.clone(), Setup { seed, party, purse });
        if is_practice {
            run.allow_rewinding();
        }
        let mut outing = Self {
            theatre: Theatre::new(&stop.venue, stop.caption, |snapshot| run.stage().show(snapshot)),
            run,
            plan,
            stages_done: 0,
            district: stop.district,
            id: fresh_seed ^ context.now.as_nanos() as u64,
            is_assisted: purse.boats.is_none() || context.bot.is_some(),
            bot: None,
            practice: is_practice.then(Practice::default),
            echo: None,
        };
        outing.crew_the_stage(context);
        Ok(outing)
    }

    pub fn go_on(&mut self, stop: Stop, context: &mut Context) {
        self.run.go_on(stop.venue.clone());
        self.theatre =
            Theatre::new(&stop.venue, stop.caption, |snapshot| self.run.stage().show(snapshot));
        self.stages_done += 1;
        self.district = stop.district;
        self.crew_the_stage(context);
    }

    fn crew_the_stage(&mut self, context: &mut Context) {
        self.bot = context.bot.map(|kind| Bot::new(kind, self.plan.seed));
        if let Mode::Echo(replay) = &self.plan.mode {
            self.echo = replay.stages().get(self.stages_done).map(Echo::new);
        }
        self.take_the_helm(context);
        context.wants_fade = true;
    }

    pub fn take_the_helm(&self, context: &mut Context) {
        context.controls.take_the_helm(self.plan.party != Party::Solo);
    }

    pub fn has_finished_the_voyage(&self) -> bool {
        self.district == Some(voyage::COUNT - 1) && self.run.stage().phase() == Phase::Won
    }

    pub fn speed_percent(&self, context: &Context) -> u32 {
        self.practice.as_ref().map_or(context.settings().speed_percent(), Practice::speed_percent)
    }

    pub fn tick(&mut self, context: &mut Context) {
        let mut commands = context.controls.next_commands();
        self.is_assisted |= self.speed_percent(context) < 100;
        if self.practice.as_mut().is_some_and(|practice| practice.rewinds(&mut self.run, context)) {
            self.theatre.jump(|snapshot| self.run.stage().show(snapshot));
        } else {
            if let Some(bot) = &mut self.bot {
                commands[0] = bot.command(self.run.stage());
            }
            self.run.tick(commands);
            let stage = self.run.stage();
            self.theatre.advance(|snapshot| stage.show(snapshot), stage.events());
            sound_events(stage.events(), context);
        }
        if let Some(practice) = &mut self.practice {
            practice.read_minds(&mut self.run);
        }
        if let Some(echo) = &mut self.echo {
            echo.keep_up_with(self.theatre.now().status.clock);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context, between: f32) {
        let echo = self.echo.as_ref().and_then(Echo::entities);
        let intents = self.practice.as_ref().map_or(&[][..], Practice::intents);
        let foot = if self.practice.is_some() { Footer::height(canvas) } else { 0 };
        self.theatre.draw(canvas, context.look(), between, Extras { echo, intents, foot });
    }

    pub fn label(&self, title: String) -> ReplayLabel {
        let (played_at, score) = (self.plan.started_at, self.run.stage().purse().score);
        ReplayLabel { title, played_at, score, assisted: self.is_assisted }
    }
}
