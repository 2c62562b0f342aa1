//! The screen on which a run is played, in every mode, with the cards that interrupt it.

mod echo;
mod ending;
mod logbook;
mod outing;
mod pause;
mod plan;
mod practice;
mod prompts;
mod report;

use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::setup::Party;
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::Stage;
use skiffwick_render::Canvas;

use ending::Ending;
use outing::Outing;
use pause::{Pause, Wish};
pub use plan::Mode;
use plan::Stop;
use prompts::Prompts;
use report::Report;

use super::{Pageant, SettingsScreen};
use crate::context::Context;
use crate::input::{Action, Button, Input, InputEvent, Nav};
use crate::screen::{Screen, Transition};
use crate::ui::{Choice, Menu};
use skiffwick_audio::{MenuSound, Mood};
use skiffwick_render::theme::NIGHT;

/// A card ignores input at first, so that keys meant for the skiff do not dismiss it.
const INPUT_GUARD_TICKS: u32 = TICKS_PER_SECOND / 2;
const BOT_READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A click or a tap in this fraction of the window, from the top, pauses.
const STATUS_LINES_A_WINDOW: i32 = 10;

/// Starts a run.
pub fn play(mode: Mode, party: Party, context: &mut Context) -> Transition {
    match Outing::begin(mode, party, context) {
        Ok(outing) => Transition::push(Play {
            outing,
            state: State::Rowing,
            prompts: Prompts::default(),
            window_height: 0,
        }),
        Err(error) => {
            context.notify(format!("Cannot play: {error}."));
            Transition::Stay
        }
    }
}

enum State {
    Rowing,
    Paused(Pause),
    /// Between stages. The menu's choice is whether to go on.
    Resting {
        report: Report,
        menu: Menu<bool>,
        next: Box<Stop>,
    },
    Ended(Ending),
}

struct Play {
    outing: Outing,
    state: State,
    prompts: Prompts,
    window_height: i32,
}

impl Play {
    fn pause(&mut self) {
        if matches!(self.state, State::Rowing) {
            self.state = State::Paused(Pause::new());
        }
    }

    fn wants_pause(&self, input: &Input, context: &Context) -> bool {
        // A pad's Back button lies too near its Ring button to pause.
        let is_back_key =
            input.nav == Some(Nav::Back) && matches!(input.pressed, Some(Button::Key(_)));
        let has_lost_hold =
            matches!(input.event, InputEvent::FocusLost | InputEvent::PadDisconnected(_));
        context.is_press_of(Action::Pause, input)
            || is_back_key
            || (has_lost_hold && self.outing.bot.is_none())
            || input.click().is_some_and(|(_, y)| y < self.window_height / STATUS_LINES_A_WINDOW)
    }

    fn is_test(&self) -> bool {
        matches!(self.outing.plan.mode, Mode::Test(_))
    }

    /// The stage is over, or the player has given it up.
    fn leave_stage(&mut self, context: &mut Context) -> Transition {
        let outing = &self.outing;
        outing.log_stage(context);
        let is_won = outing.run.stage().phase() == Phase::Won;
        match is_won.then(|| outing.plan.stop(outing.stages_done + 1)).flatten() {
            Some(Ok(next)) => {
                let menu = Menu::of([(true, "Row on"), (false, "End the run")]);
                self.state =
                    State::Resting { report: Report::of_stage(outing), menu, next: Box::new(next) };
                Transition::Stay
            }
            _ => self.end(context),
        }
    }

    fn end(&mut self, context: &mut Context) -> Transition {
        self.state = State::Ended(Ending::new(&self.outing, context));
        if self.is_test() || self.outing.run.tally().ticks == 0 {
            Transition::Pop
        } else if self.outing.has_finished_the_voyage() {
            Transition::push(Pageant::festival())
        } else {
            Transition::Stay
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Transition {
        let State::Resting { next, .. } = std::mem::replace(&mut self.state, State::Rowing) else {
            return Transition::Stay;
        };
        let interlude = next.interlude;
        self.outing.go_on(*next, context);
        interlude.map_or(Transition::Stay, |number| Transition::push(Pageant::interlude(number)))
    }
}

impl Screen for Play {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.is_test() && matches!(input.event, InputEvent::Text('t' | 'T')) {
            return Transition::Pop;
        }
        let wants_pause = self.wants_pause(input, context);
        match &mut self.state {
            State::Rowing if wants_pause => {
                context.sound(MenuSound::Back);
                self.pause();
            }
            State::Rowing => {
                self.outing.practice.iter_mut().for_each(|practice| practice.input(input, context))
            }
            State::Paused(pause) => match pause.input(input, context) {
                Some(Wish::Resume) => {
                    self.outing.take_the_helm(context);
                    self.state = State::Rowing;
                }
                Some(Wish::Settings) => return Transition::push(SettingsScreen::new(context)),
                Some(Wish::EndRun) => return self.leave_stage(context),
                None => {}
            },
            State::Resting { report, .. } if report.age() < INPUT_GUARD_TICKS => {}
            State::Resting { menu, .. } => match menu.input(input, context) {
                Some(Choice::Chosen(true)) => return self.go_on(context),
                Some(Choice::Chosen(false)) => return self.end(context),
                _ => {}
            },
            State::Ended(ending) => return ending.input(input, &self.outing, context),
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        match &mut self.state {
            State::Rowing => {
                self.outing.tick(context);
                self.prompts.tick(&self.outing);
                if self.outing.run.stage().phase().is_over() {
                    return self.leave_stage(context);
                }
            }
            State::Resting { report, .. }
                if self.outing.bot.is_some() && report.age() >= BOT_READING_TICKS =>
            {
                return self.go_on(context);
            }
            State::Resting { report, .. } => report.tick(context),
            State::Ended(ending) => ending.tick(context),
            State::Paused(_) => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, between: f32) {
        self.window_height = canvas.size().height;
        let is_rowing = matches!(self.state, State::Rowing);
        self.outing.draw(canvas, context, if is_rowing { between } else { 1.0 });
        if !is_rowing {
            canvas.fill(canvas.area(), NIGHT.opacity(0.45));
        }
        match &mut self.state {
            State::Rowing => {
                self.prompts.draw(canvas, &self.outing, context);
                self.outing.practice.iter_mut().for_each(|practice| practice.draw(canvas, context));
            }
            State::Paused(pause) => pause.draw(canvas),
            State::Resting { report, menu, .. } => {
                let (sheet, foot) = report.draw(canvas, 88);
                menu.draw(canvas, foot, sheet.px(42));
            }
            State::Ended(ending) => ending.draw(canvas, context),
        }
    }

    fn resumed(&mut self, context: &mut Context) {
        self.outing.take_the_helm(context);
    }

    fn closing(&mut self, context: &mut Context) {
        match &mut self.state {
            State::Rowing | State::Paused(_) => self.outing.log_stage(context),
            State::Ended(ending) => ending.sign(&self.outing, context),
            State::Resting { .. } => {}
        }
    }

    fn stalled(&mut self, _context: &mut Context) {
        if self.outing.run.stage().phase() == Phase::UnderWay && self.outing.bot.is_none() {
            self.pause();
        }
    }

    fn is_still(&self) -> bool {
        match &self.state {
            State::Rowing => false,
            State::Paused(_) => true,
            State::Resting { report, .. } => report.is_settled(),
            State::Ended(ending) => ending.is_still(),
        }
    }

    fn wants_every_key(&self) -> bool {
        matches!(&self.state, State::Ended(ending) if ending.is_signing())
    }

    fn speed_percent(&self, context: &Context) -> u32 {
        if matches!(self.state, State::Rowing) { self.outing.speed_percent(context) } else { 100 }
    }

    fn mood(&self) -> Mood {
        if matches!(self.state, State::Paused(_)) {
            Mood::Silence
        } else {
            self.outing.theatre.mood()
        }
    }

    fn name(&self) -> &'static str {
        match &self.state {
            State::Rowing => "play",
            State::Paused(_) => "paused",
            State::Resting { .. } => "result",
            State::Ended(ending) if ending.is_signing() => "signing",
            State::Ended(_) => "ending",
        }
    }

    fn stage(&self) -> Option<&Stage> {
        Some(self.outing.run.stage())
    }
}
