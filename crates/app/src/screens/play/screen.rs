//! What the play screen shows in each state, and what input does there.

use super::flow::{Next, PlayScreen, State};
use crate::screens::almanac::AlmanacScreen;
use skiffwick_audio::{MenuSound, Music};
use skiffwick_core::event::Event;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Button, Input, InputEvent, Nav, PointerButton};
use skiffwick_ui::widgets::{column, spacer};
use skiffwick_ui::{Layout, Node};
use skiffwick_view::scene::status_height;

use super::message::Message;
use super::night_story::copy_result;
use super::onward::onward_buttons;
use super::pause::pause_menu;
use super::prompts::waiting_line;
use super::report::Report;
use super::strip::strip;
use crate::almanac::Page;
use crate::context::Context;
use crate::music::stage_music;
use crate::screen::{Screen, Transition, View};
use crate::screens::settings::SettingsScreen;
use crate::screens::viewer::ReplayViewer;
use crate::stage_view::smallest_text;

const BOT_READING_TICKS: u32 = 3 * TICKS_PER_SECOND;

impl PlayScreen {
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
