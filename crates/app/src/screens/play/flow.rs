//! How a run goes from state to state: playing, paused, between stages, choosing and ended.

use skiffwick_core::chart::NoStart;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_text::text;

use super::choosing::{Chooser, Outcome};
use super::ending::Ending;
use super::lessons::Lessons;
use super::message::{Choice, PracticeButton};
use super::onward::retry_mode;
use super::plan::{Mode, PlannedStage};
use super::report::Report;
use super::session::PlaySession;
use crate::context::Context;
use crate::saves::LeftRun;
use crate::screen::Transition;
use crate::screens::cutscene::CutsceneScreen;
use skiffwick_core::bots::CharmPolicy;
use skiffwick_core::night::Night;
use skiffwick_core::rng::Rng;

/// Starts a run.
pub fn play(mode: Mode, party: Party, context: &mut Context) -> Transition {
    match PlaySession::begin(mode, party, context) {
        Ok(session) => Transition::push(PlayScreen::new(session)),
        Err(NoStart) => {
            context.notify(text!("no-start"));
            Transition::Stay
        }
    }
}

/// Goes back into a run that was left, paused if its boat was under way.
pub fn continue_run(left: &LeftRun, context: &mut Context) -> Transition {
    let Some(session) = PlaySession::continuing(left, context) else {
        let (file, cause) = (left.saved.reached.clone(), text!("run-has-no-mode"));
        context.notify(text!("run-cannot-continue", file = file, cause = cause));
        return Transition::Stay;
    };
    let mut screen = PlayScreen::new(session);
    match screen.session.run.stage().phase() {
        Phase::Won => _ = screen.leave_stage(context),
        Phase::Waiting => {}
        _ => screen.state = State::Paused,
    }
    Transition::push(screen)
}

/// Where a run goes from a stage that it has won.
pub enum Next {
    Stage(Box<PlannedStage>),
    /// The player chooses the next night.
    Choice(Night),
    /// The voyage's last crossing is over.
    Home,
}

/// What the screen shows over the stage, if anything.
pub enum State {
    Playing,
    Paused,
    BetweenStages { report: Report, next: Next },
    Choosing(Box<Chooser>),
    Ended(Ending),
}

/// The screen on which a run is played.
pub struct PlayScreen {
    pub session: PlaySession,
    pub state: State,
    pub lessons: Lessons,
    /// In pixels.
    pub strip_height: i32,
}

impl PlayScreen {
    fn new(session: PlaySession) -> Self {
        Self { session, state: State::Playing, lessons: Lessons::default(), strip_height: 0 }
    }

    pub fn pause(&mut self, context: &mut Context) {
        if matches!(self.state, State::Playing) {
            self.session.save_results(context);
            self.state = State::Paused;
        }
    }

    pub fn resume(&mut self, context: &mut Context) {
        self.session.reset_controls(context);
        self.session
            .practice
            .iter_mut()
            .for_each(|it| it.press(PracticeButton::Rewind { is_held: false }));
        self.state = State::Playing;
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.state {
            State::BetweenStages { report, .. } => Some(report),
            State::Ended(ending) => Some(&ending.report),
            State::Playing | State::Paused | State::Choosing(_) => None,
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self.session.plan.mode, Mode::Test(_))
    }

    /// The stage is over, or the player has given it up.
    pub fn leave_stage(&mut self, context: &mut Context) -> Transition {
        self.session.save_results(context);
        let session = &self.session;
        let next = match (session.plan.stage(session.stages_done + 1), session.night()) {
            _ if session.run.stage().phase() != Phase::Won => return self.end(context),
            (Some(Ok(planned)), _) => Next::Stage(Box::new(planned)),
            (_, Some(night)) if session.plan.is_long_night() => Next::Choice(night),
            _ if session.has_finished_the_voyage() => Next::Home,
            _ => return self.end(context),
        };
        self.state = State::BetweenStages { report: Report::of_stage(session), next };
        Transition::Stay
    }

    pub fn end(&mut self, context: &mut Context) -> Transition {
        self.session.stop_keeping(context);
        self.state = State::Ended(Ending::new(&self.session, context));
        if self.is_test() || self.session.run.tally().ticks == 0 {
            Transition::Pop
        } else if self.session.has_lit_the_town(context) {
            Transition::push(CutsceneScreen::festival())
        } else {
            Transition::Stay
        }
    }

    /// Not while the boat is under way, when a slip of the finger would cost the run.
    pub fn can_retry(&self) -> bool {
        match &self.state {
            State::Playing => !matches!(
                self.session.run.stage().phase(),
                Phase::UnderWay | Phase::Celebrating { .. }
            ),
            State::Paused | State::BetweenStages { .. } => true,
            State::Choosing(_) => false,
            State::Ended(ending) => !ending.is_entering_name(),
        }
    }

    pub fn retry(&mut self, context: &mut Context) -> Transition {
        self.session.save_results(context);
        self.session.stop_keeping(context);
        play(retry_mode(&self.session), self.session.plan.party, context).replacing()
    }

    /// If the run could not be kept, the player is told so and stays in it.
    pub fn leave_for_now(&mut self, context: &mut Context) -> Transition {
        let was_warned = self.session.keeping.has_failed;
        self.session.save_results(context);
        self.session.keep(context);
        if self.session.keeping.has_failed && !was_warned {
            Transition::Stay
        } else {
            Transition::Pop
        }
    }

    pub fn row_on(&mut self, context: &mut Context) -> Transition {
        match std::mem::replace(&mut self.state, State::Playing) {
            State::BetweenStages { next: Next::Stage(next), .. } => {
                self.start_stage(*next, context)
            }
            State::BetweenStages { next: Next::Choice(night), .. }
                if self.session.bot.is_some() =>
            {
                let pick =
                    CharmPolicy::Random.pick(&night, &mut Rng::new(self.session.run.setup().seed));
                self.start_night(night.following(pick).expect("the pick was on offer"), context)
            }
            State::BetweenStages { next: Next::Choice(night), .. } => {
                let chooser = Chooser::new(night);
                self.session.meet(chooser.pages(), context);
                self.state = State::Choosing(Box::new(chooser));
                Transition::Stay
            }
            _ => self.end(context),
        }
    }

    pub fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        let State::Choosing(chooser) = &mut self.state else { return Transition::Stay };
        match chooser.choose(choice) {
            Outcome::Choosing => Transition::Stay,
            Outcome::Undecided => self.leave_stage(context),
            Outcome::Chosen(night) => self.start_night(night, context),
        }
    }

    fn start_night(&mut self, night: Night, context: &mut Context) -> Transition {
        match PlannedStage::of_night(night) {
            Ok(next) => self.start_stage(next, context),
            Err(NoStart) => self.end(context),
        }
    }

    fn start_stage(&mut self, next: PlannedStage, context: &mut Context) -> Transition {
        let left = next.leaves;
        self.state = State::Playing;
        self.session.start_next_stage(next, context);
        self.session.keep(context);
        left.map_or(Transition::Stay, |ward| Transition::push(CutsceneScreen::interlude(ward)))
    }
}
