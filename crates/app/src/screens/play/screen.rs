//! The screen on which a run is played, in every mode, with the cards that interrupt it.

use skiffwick_audio::{MenuSound, Music};
use skiffwick_core::chart::NoStart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::Stage;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};
use skiffwick_ui::input::{Action, Button, Device, Input, InputEvent, Nav};
use skiffwick_ui::widgets::{Choice, Footer, Menu};

use super::ending::{EndChoice, Ending};
use super::lessons::Lessons;
use super::onward::{Onward, onward_items, retry_mode};
use super::pause::{PauseChoice, PauseMenu};
use super::plan::{Mode, PlannedStage};
use super::prompts::waiting_line;
use super::report::Report;
use super::session::PlaySession;
use super::strip::Strip;
use crate::context::Context;
use crate::controls::TouchButtons;
use crate::music::stage_music;
use crate::screen::{Screen, Transition};
use crate::screens::cutscene::CutsceneScreen;
use crate::screens::settings::SettingsScreen;
use crate::screens::viewer::ReplayViewer;

const BOT_READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A click or a tap in this fraction of the window, from the top, pauses.
const STATUS_LINE_DIVISOR: i32 = 10;

/// Starts a run.
pub fn play(mode: Mode, party: Party, context: &mut Context) -> Transition {
    match PlaySession::begin(mode, party, context) {
        Ok(session) => Transition::push(PlayScreen {
            session,
            state: State::Playing,
            lessons: Lessons::default(),
            window_height: 0,
            touch_buttons: TouchButtons::default(),
        }),
        Err(NoStart) => {
            context.notify("Cannot play: the district has no start.");
            Transition::Stay
        }
    }
}

enum State {
    Playing,
    Paused(PauseMenu),
    BetweenStages {
        report: Report,
        menu: Menu<Onward>,
        /// `None` after the voyage's last district.
        next: Option<Box<PlannedStage>>,
    },
    Ended(Ending),
}

struct PlayScreen {
    session: PlaySession,
    state: State,
    lessons: Lessons,
    /// As last drawn.
    window_height: i32,
    touch_buttons: TouchButtons,
}

impl PlayScreen {
    fn pause(&mut self, context: &mut Context) {
        if matches!(self.state, State::Playing) {
            self.session.save_results(context);
            self.state = State::Paused(PauseMenu::new());
        }
    }

    fn wants_pause(&self, input: &Input, context: &Context) -> bool {
        // A pad's Back button lies too near its Ring button to pause.
        let is_back_key =
            input.nav == Some(Nav::Back) && matches!(input.pressed, Some(Button::Key(_)));
        let has_lost_input =
            matches!(input.event, InputEvent::FocusLost | InputEvent::PadDisconnected(_));
        context.ui.is_press_of(Action::Pause, input)
            || is_back_key
            || (has_lost_input && self.session.bot.is_none())
            || input.click().is_some_and(|(_, y)| y < self.window_height / STATUS_LINE_DIVISOR)
    }

    fn is_test(&self) -> bool {
        matches!(self.session.plan.mode, Mode::Test(_))
    }

    /// The stage is over, or the player has given it up.
    fn leave_stage(&mut self, context: &mut Context) -> Transition {
        self.session.save_results(context);
        let session = &self.session;
        let is_won = session.run.stage().phase() == Phase::Won;
        let next = is_won.then(|| session.plan.stage(session.stages_done + 1)?.ok()).flatten();
        if next.is_none() && !session.has_finished_the_voyage() {
            return self.end(context);
        }
        let menu = Menu::new(onward_items(session, next.is_some(), context));
        let (report, next) = (Report::of_stage(session), next.map(Box::new));
        self.state = State::BetweenStages { report, menu, next };
        Transition::Stay
    }

    fn end(&mut self, context: &mut Context) -> Transition {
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
            State::Paused(_) | State::BetweenStages { .. } => true,
            State::Ended(ending) => !ending.is_entering_name(),
        }
    }

    fn retry(&mut self, context: &mut Context) -> Transition {
        self.session.save_results(context);
        match play(retry_mode(&self.session), self.session.plan.party, context) {
            Transition::Push(screen) => Transition::Replace(screen),
            other => other,
        }
    }

    fn draw_strip(&mut self, canvas: &mut Canvas, strip: &Strip, context: &Context) {
        let line = match self.session.run.stage().phase() {
            Phase::Waiting => waiting_line(&self.session, context).map(|line| (line, PARCHMENT)),
            _ => self.lessons.line(&context.ui).map(|line| (line, GOLD)),
        };
        if let Some((line, colour)) = line {
            strip.draw_line(canvas, &line, colour);
        }
        if let Some((_, skiff)) = self
            .session
            .stage_view
            .now()
            .skiffs()
            .next()
            .filter(|_| context.ui.device() == Device::Touch)
        {
            self.touch_buttons = strip.draw_buttons(canvas, skiff);
        }
    }

    fn apply_end_choice(&mut self, next: EndChoice, context: &mut Context) -> Transition {
        let session = &self.session;
        match next {
            EndChoice::Again => self.retry(context),
            EndChoice::Watch => {
                ReplayViewer::open(session.run.replay(session.label(session.plan.title())), context)
            }
            EndChoice::Leave => Transition::Pop,
        }
    }

    fn start_next_stage(&mut self, context: &mut Context) -> Transition {
        let State::BetweenStages { next: Some(next), .. } =
            std::mem::replace(&mut self.state, State::Playing)
        else {
            return self.end(context);
        };
        let interlude = next.interlude;
        self.session.start_next_stage(*next, context);
        interlude
            .map_or(Transition::Stay, |number| Transition::push(CutsceneScreen::interlude(number)))
    }
}

impl Screen for PlayScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.is_test() && matches!(input.event, InputEvent::Text('t' | 'T')) {
            return Transition::Pop;
        }
        if self.can_retry() && context.ui.is_press_of(Action::Retry, input) {
            return self.retry(context);
        }
        let wants_pause = self.wants_pause(input, context);
        match &mut self.state {
            State::Playing if wants_pause => {
                context.sound(MenuSound::Back);
                self.pause(context);
            }
            State::Playing => {
                self.session.practice.iter_mut().for_each(|practice| practice.input(input, context))
            }
            State::Paused(pause) => match pause.input(input, context) {
                Some(PauseChoice::Resume) => {
                    self.session.reset_controls(context);
                    self.state = State::Playing;
                }
                Some(PauseChoice::Settings) => {
                    return Transition::push(SettingsScreen::new(context));
                }
                Some(PauseChoice::Again) => return self.retry(context),
                Some(PauseChoice::EndRun) => return self.leave_stage(context),
                None => {}
            },
            State::BetweenStages { report, .. } if !report.accepts_input() => {}
            State::BetweenStages { menu, .. } => match menu.input(input, &mut context.ui) {
                Some(Choice::Chosen(Onward::RowOn)) => return self.start_next_stage(context),
                Some(Choice::Chosen(Onward::EndRun)) => return self.end(context),
                Some(Choice::Adjusted(Onward::Difficulty, step)) => {
                    context.step_difficulty(step);
                    menu.set_items(onward_items(&self.session, true, context));
                }
                _ => {}
            },
            State::Ended(ending) => {
                if let Some(next) = ending.input(input, &self.session, context) {
                    return self.apply_end_choice(next, context);
                }
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        context.controls.touch_buttons = self.touch_buttons;
        match &mut self.state {
            State::Playing => {
                self.session.tick(context);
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
                return self.start_next_stage(context);
            }
            State::BetweenStages { report, .. } => report.tick(context),
            State::Ended(ending) => ending.tick(context),
            State::Paused(_) => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        self.window_height = canvas.size().height;
        let is_playing = matches!(self.state, State::Playing);
        let footer = if self.session.practice.is_some() { Footer::height(canvas) } else { 0 };
        let strip = Strip::new(canvas, context.ui.device() == Device::Touch, footer);
        let has_strip = self.session.bot.is_none();
        let bottom_margin = footer + if has_strip { strip.area.height } else { 0 };
        self.session.draw(
            canvas,
            context,
            if is_playing { interpolation } else { 1.0 },
            bottom_margin,
        );
        self.touch_buttons = TouchButtons::default();
        if is_playing && has_strip {
            self.draw_strip(canvas, &strip, context);
        }
        if !is_playing {
            canvas.fill(canvas.area(), NIGHT.opacity(0.45));
        }
        match &mut self.state {
            State::Playing => {
                self.session
                    .practice
                    .iter_mut()
                    .for_each(|practice| practice.draw(canvas, context));
            }
            State::Paused(pause) => pause.draw(canvas),
            State::BetweenStages { report, menu, .. } => {
                let (scale, menu_area) = report.draw(canvas, 42 * menu.row_count() + 4);
                menu.draw(canvas, menu_area, scale.px(42));
            }
            State::Ended(ending) => ending.draw(canvas, context),
        }
    }

    fn resumed(&mut self, context: &mut Context) {
        self.session.reset_controls(context);
    }

    fn save(&mut self, context: &mut Context) {
        match &self.state {
            State::Playing | State::Paused(_) => self.session.save_results(context),
            State::Ended(ending) => ending.save_name(&self.session, context),
            State::BetweenStages { .. } => {}
        }
    }

    fn stalled(&mut self, context: &mut Context) {
        if self.session.run.stage().phase() == Phase::UnderWay && self.session.bot.is_none() {
            self.pause(context);
        }
    }

    fn is_still(&self) -> bool {
        match &self.state {
            State::Playing => false,
            State::Paused(_) => true,
            State::BetweenStages { report, .. } => report.is_settled(),
            State::Ended(ending) => ending.is_still(),
        }
    }

    fn captures_keys(&self) -> bool {
        matches!(&self.state, State::Ended(ending) if ending.is_entering_name())
    }

    fn speed_percent(&self, context: &Context) -> u32 {
        if matches!(self.state, State::Playing) { self.session.speed_percent(context) } else { 100 }
    }

    fn music(&self) -> Music {
        if matches!(self.state, State::Paused(_)) {
            Music::Silence
        } else {
            stage_music(&self.session.stage_view)
        }
    }

    fn name(&self) -> &'static str {
        match &self.state {
            State::Playing => "play",
            State::Paused(_) => "paused",
            State::BetweenStages { .. } => "result",
            State::Ended(ending) if ending.is_entering_name() => "signing",
            State::Ended(_) => "ending",
        }
    }

    fn summary(&self) -> Option<String> {
        match &self.state {
            State::BetweenStages { report, .. } => Some(report.summary()),
            State::Ended(ending) => Some(ending.report().summary()),
            State::Playing | State::Paused(_) => None,
        }
    }

    fn stage(&self) -> Option<&Stage> {
        Some(self.session.run.stage())
    }
}
