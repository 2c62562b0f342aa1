//! The screen on which a run is played, in every mode, with the cards that interrupt it.

use crate::screens::almanac::AlmanacScreen;
use skiffwick_audio::{MenuSound, Music};
use skiffwick_core::chart::NoStart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Button, Input, InputEvent, Nav, PointerButton};
use skiffwick_ui::widgets::{column, spacer};
use skiffwick_ui::{Layout, Node};
use skiffwick_view::scene::status_height;

use super::choosing::{Chooser, Outcome};
use super::ending::Ending;
use super::lessons::Lessons;
use super::message::{Choice, Message, PracticeButton};
use super::night_story::copy_result;
use super::onward::{onward_buttons, retry_mode};
use super::pause::pause_menu;
use super::plan::{Mode, PlannedStage};
use super::prompts::waiting_line;
use super::report::Report;
use super::session::PlaySession;
use super::strip::strip;
use crate::almanac::Page;
use crate::context::Context;
use crate::music::stage_music;
use crate::saves::LeftRun;
use crate::screen::{Screen, Transition, View};
use crate::screens::cutscene::CutsceneScreen;
use crate::screens::settings::SettingsScreen;
use crate::screens::viewer::ReplayViewer;
use crate::stage_view::smallest_text;
use skiffwick_core::bots::CharmPolicy;
use skiffwick_core::night::Night;
use skiffwick_core::rng::Rng;

const BOT_READING_TICKS: u32 = 3 * TICKS_PER_SECOND;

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
enum Next {
    Stage(Box<PlannedStage>),
    /// The player chooses the next night.
    Choice(Night),
    /// The voyage's last crossing is over.
    Home,
}

enum State {
    Playing,
    Paused,
    BetweenStages { report: Report, next: Next },
    Choosing(Box<Chooser>),
    Ended(Ending),
}

struct PlayScreen {
    session: PlaySession,
    state: State,
    lessons: Lessons,
    /// In pixels.
    strip_height: i32,
}

impl PlayScreen {
    fn new(session: PlaySession) -> Self {
        Self { session, state: State::Playing, lessons: Lessons::default(), strip_height: 0 }
    }

    fn pause(&mut self, context: &mut Context) {
        if matches!(self.state, State::Playing) {
            self.session.save_results(context);
            self.state = State::Paused;
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.session.reset_controls(context);
        self.session
            .practice
            .iter_mut()
            .for_each(|it| it.press(PracticeButton::Rewind { is_held: false }));
        self.state = State::Playing;
    }

    fn wants_pause(&self, input: &Input, context: &Context) -> bool {
        let ui = &context.ui;
        // A pad's Back button lies too near its Ring button to pause, unless nothing else does.
        let is_pad = matches!(input.pressed, Some(Button::Pad(_)))
            && ui.bindings.pad_button(Action::Pause).is_some();
        let has_lost_input =
            matches!(input.event, InputEvent::FocusLost | InputEvent::PadDisconnected(_));
        let is_click = input.event == InputEvent::PointerDown(PointerButton::Primary);
        let status_line = || {
            status_height(
                ui.metrics.window,
                self.session.stage_view.now(),
                smallest_text(&ui.metrics),
            )
        };
        ui.is_press_of(Action::Pause, input)
            || (input.nav == Some(Nav::Back) && !is_pad)
            || (has_lost_input && self.session.bot.is_none())
            || (is_click && input.pointer.1 < status_line())
    }

    fn report(&self) -> Option<&Report> {
        match &self.state {
            State::BetweenStages { report, .. } => Some(report),
            State::Ended(ending) => Some(&ending.report),
            State::Playing | State::Paused | State::Choosing(_) => None,
        }
    }

    fn is_test(&self) -> bool {
        matches!(self.session.plan.mode, Mode::Test(_))
    }

    /// The stage is over, or the player has given it up.
    fn leave_stage(&mut self, context: &mut Context) -> Transition {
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

    fn end(&mut self, context: &mut Context) -> Transition {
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
    fn can_retry(&self) -> bool {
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

    fn retry(&mut self, context: &mut Context) -> Transition {
        self.session.save_results(context);
        self.session.stop_keeping(context);
        play(retry_mode(&self.session), self.session.plan.party, context).replacing()
    }

    /// If the run could not be kept, the player is told so and stays in it.
    fn leave_for_now(&mut self, context: &mut Context) -> Transition {
        let was_warned = self.session.keeping.has_failed;
        self.session.save_results(context);
        self.session.keep(context);
        if self.session.keeping.has_failed && !was_warned {
            Transition::Stay
        } else {
            Transition::Pop
        }
    }

    fn row_on(&mut self, context: &mut Context) -> Transition {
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

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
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

impl View for PlayScreen {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let (session, ui) = (&self.session, &context.ui);
        let line = match session.run.stage().phase() {
            _ if !matches!(self.state, State::Playing) => None,
            Phase::Waiting => waiting_line(session, context).map(|line| (line, PARCHMENT)),
            _ => self.lessons.line(ui).map(|line| (line, GOLD)),
        };
        let card = match &self.state {
            State::Playing => None,
            State::Paused => Some(pause_menu(session, context)),
            State::BetweenStages { report, next } => Some(report.view(
                ui,
                "result",
                onward_buttons(session, !matches!(next, Next::Home), context),
            )),
            State::Choosing(chooser) => Some(chooser.view(context)),
            State::Ended(ending) => Some(ending.view(ui)),
        };
        column([spacer()]).and(session.bot.is_none().then(|| strip(session, line, ui))).and(card)
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let session = &mut self.session;
        match (message, &mut self.state) {
            (Message::Pause, _) => self.pause(context),
            (Message::Touch(button), _) => context.controls.touch_button(button),
            (Message::Practice(button), _) => {
                session.practice.iter_mut().for_each(|it| it.press(button))
            }
            (Message::Resume, _) => self.resume(context),
            (Message::Settings, _) => return Transition::push(SettingsScreen),
            (Message::Almanac, _) => {
                let here = match session.run.stage_kind() {
                    StageKind::District(chart) => {
                        Some(Page::of_stage(chart.district(), session.night()))
                    }
                    StageKind::Crossing(_) => None,
                };
                return Transition::push(AlmanacScreen::new(here, context));
            }
            (Message::GiveUp, _) => return self.leave_stage(context),
            (Message::Again, _) => return self.retry(context),
            (Message::RowOn, _) => return self.row_on(context),
            (Message::Choose(choice), _) => return self.choose(choice, context),
            (Message::LeaveForNow, _) => return self.leave_for_now(context),
            (Message::CopyResult, _) => copy_result(session, context),
            (Message::EndRun, _) => return self.end(context),
            (Message::Difficulty(step), _) => context.step_difficulty(step),
            (Message::Watch, _) => {
                return ReplayViewer::open(
                    session.run.replay(session.label(session.plan.title())),
                    None,
                    context,
                );
            }
            (Message::Leave, _) => return Transition::Pop,
            (Message::AskName, State::Ended(ending)) => ending.ask_name(context),
            (Message::Type(edit), State::Ended(ending)) => ending.edit_name(edit),
            (Message::Sign | Message::DoNotSign, State::Ended(ending)) => {
                ending.finish_name(message == Message::Sign, session, context)
            }
            (Message::AskName | Message::Type(_) | Message::Sign | Message::DoNotSign, _) => {}
        }
        Transition::Stay
    }
}

impl Screen for PlayScreen {
    fn intercepts(&mut self, _input: &Input) -> bool {
        self.report().is_some_and(|report| !report.accepts_input())
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.is_test() && input.letter == Some('T') {
            return Transition::Pop;
        }
        if self.can_retry() && context.ui.is_press_of(Action::Retry, input) {
            return self.retry(context);
        }
        let is_back = input.nav == Some(Nav::Back);
        match &self.state {
            State::Playing if self.wants_pause(input, context) => {
                context.sound(MenuSound::Back);
                self.pause(context);
            }
            State::Playing => context.controls.touch(input.event, &context.ui),
            // A browser's Back goes on outwards, and must never set the boat moving.
            State::Paused if input.event == InputEvent::Back => {
                return self.leave_for_now(context);
            }
            State::Paused if is_back || context.ui.is_press_of(Action::Pause, input) => {
                self.resume(context)
            }
            State::BetweenStages { .. } if input.event == InputEvent::Back => {
                return if self.session.can_be_left() {
                    self.leave_for_now(context)
                } else {
                    self.end(context)
                };
            }
            State::Ended(ending) if is_back && ending.report.accepts_input() => {
                return self.act(Message::DoNotSign, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn laid_out(&mut self, layout: &Layout) {
        self.strip_height = layout.area_of("strip").height;
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match &mut self.state {
            State::Playing => {
                self.session.tick(context);
                self.session.keep_if_due(context);
                match self.session.run.stage() {
                    Stage::District(game) if game.phase() == Phase::UnderWay => {
                        self.lessons.tick(
                            game,
                            self.session.stage_view.now(),
                            self.session.district,
                        );
                    }
                    _ => self.lessons.hide(),
                }
                if self.session.run.stage().phase().is_over() {
                    return self.leave_stage(context);
                }
                // Play holds for a moment after a capsize, so a slow disk is not felt.
                let is_capsize = |event: &Event| matches!(event, Event::Capsized { .. });
                if self.session.run.stage().events().iter().any(is_capsize) {
                    self.session.save_results(context);
                }
            }
            State::BetweenStages { report, .. }
                if self.session.bot.is_some() && report.age() >= BOT_READING_TICKS =>
            {
                return self.row_on(context);
            }
            State::BetweenStages { report, .. } => report.tick(context),
            State::Ended(ending) => ending.report.tick(context),
            State::Paused | State::Choosing(_) => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let interpolation = if matches!(self.state, State::Playing) { interpolation } else { 1.0 };
        self.session.draw(canvas, context, interpolation, self.strip_height);
    }

    fn resumed(&mut self, context: &mut Context) {
        self.session.reset_controls(context);
    }

    fn save(&mut self, context: &mut Context) {
        match &self.state {
            State::Playing | State::Paused => self.session.save_results(context),
            State::Ended(ending) => ending.save_name(&self.session, context),
            State::BetweenStages { .. } | State::Choosing(_) => {}
        }
        if self.session.keeping.has_failed {
            self.session.keep(context);
        }
    }

    fn unsaved(&self) -> Option<Text> {
        self.session.keeping.has_failed.then(|| text!("run-unsaved"))
    }

    fn stalled(&mut self, context: &mut Context) {
        if self.session.run.stage().phase() == Phase::UnderWay && self.session.bot.is_none() {
            self.pause(context);
        }
    }

    fn is_still(&self) -> bool {
        self.report().map_or(!matches!(self.state, State::Playing), Report::is_settled)
    }

    fn speed_percent(&self, context: &Context) -> u32 {
        if matches!(self.state, State::Playing) { self.session.speed_percent(context) } else { 100 }
    }

    fn music(&self) -> Music {
        if matches!(self.state, State::Paused) {
            Music::Silence
        } else {
            stage_music(&self.session.stage_view)
        }
    }

    fn name(&self) -> &'static str {
        match &self.state {
            State::Playing => "play",
            State::Paused => "paused",
            State::BetweenStages { .. } => "result",
            State::Choosing(chooser) => chooser.name(),
            State::Ended(ending) if ending.is_entering_name() => "signing",
            State::Ended(_) => "ending",
        }
    }

    fn summary(&self) -> Option<Text> {
        self.report().map(Report::summary)
    }

    fn stage(&self) -> Option<&Stage> {
        Some(self.session.run.stage())
    }
}
