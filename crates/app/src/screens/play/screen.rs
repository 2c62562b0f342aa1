//! The screen on which a run is played, in every mode, with the cards that interrupt it.

use skiffwick_audio::{MenuSound, Music};
use skiffwick_core::chart::NoStart;
use skiffwick_core::event::Event;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::Stage;
use skiffwick_render::Canvas;
use skiffwick_render::theme::NIGHT;
use skiffwick_ui::input::{Action, Button, Input, InputEvent, Nav};
use skiffwick_ui::widgets::{Choice, Menu};

use super::ending::{EndChoice, Ending};
use super::pause::{PauseChoice, PauseMenu};
use super::plan::{Mode, PlannedStage};
use super::prompts::Prompts;
use super::report::Report;
use super::session::PlaySession;
use crate::context::Context;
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
            prompts: Prompts::default(),
            window_height: 0,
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
    /// Between stages. The menu's choice is whether to go on.
    BetweenStages {
        report: Report,
        menu: Menu<bool>,
        /// `None` after the voyage's last district.
        next: Option<Box<PlannedStage>>,
    },
    Ended(Ending),
}

struct PlayScreen {
    session: PlaySession,
    state: State,
    prompts: Prompts,
    window_height: i32,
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
        let menu = match next {
            Some(_) => Menu::of([(true, "Row on"), (false, "End the run")]),
            None if session.has_finished_the_voyage() => Menu::of([(true, "Row home")]),
            None => return self.end(context),
        };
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

    fn apply_end_choice(&self, next: EndChoice, context: &mut Context) -> Transition {
        let session = &self.session;
        match next {
            EndChoice::Again => match play(retry_mode(session), session.plan.party, context) {
                Transition::Push(screen) => Transition::Replace(screen),
                other => other,
            },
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
                Some(PauseChoice::EndRun) => return self.leave_stage(context),
                None => {}
            },
            State::BetweenStages { report, .. } if !report.accepts_input() => {}
            State::BetweenStages { menu, .. } => match menu.input(input, &mut context.ui) {
                Some(Choice::Chosen(true)) => return self.start_next_stage(context),
                Some(Choice::Chosen(false)) => return self.end(context),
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
        match &mut self.state {
            State::Playing => {
                self.session.tick(context);
                self.prompts.tick(&self.session);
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
        self.session.draw(canvas, context, if is_playing { interpolation } else { 1.0 });
        if !is_playing {
            canvas.fill(canvas.area(), NIGHT.opacity(0.45));
        }
        match &mut self.state {
            State::Playing => {
                self.prompts.draw(canvas, &self.session, context);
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

/// A voyage that was cut short starts again from the furthest district that it reached.
fn retry_mode(session: &PlaySession) -> Mode {
    let beyond_the_crossing = || session.plan.stage(session.stages_done + 1)?.ok()?.district;
    match &session.plan.mode {
        Mode::Voyage(_) if session.has_finished_the_voyage() => Mode::Voyage(0),
        Mode::Voyage(from) => {
            Mode::Voyage(session.district.or_else(beyond_the_crossing).unwrap_or(*from))
        }
        mode => mode.clone(),
    }
}
