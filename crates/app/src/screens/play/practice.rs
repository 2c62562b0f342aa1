//! The aids of practice: rewinding, another speed, and the hunters' intents.

use skiffwick_audio::MenuSound;
use skiffwick_core::snapshot::Intent;
use skiffwick_formats::replay::RecordedRun;
use skiffwick_render::Canvas;
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::Footer;

use crate::context::Context;

const SPEEDS: [(u32, &str); 6] =
    [(25, "25%"), (50, "50%"), (75, "75%"), (100, "100%"), (125, "125%"), (150, "150%")];
const FULL_SPEED: usize = 3;
const REWIND_SPEED: u32 = 2;
/// A click or a tap cannot be held, so it rewinds this far.
const CLICK_REWIND_TICKS: u32 = 90;

/// The state of practice mode's controls.
pub struct Practice {
    speed: usize,
    shows_intents: bool,
    intents: Vec<Intent>,
    rewind_ticks_left: u32,
    footer: Footer,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            speed: FULL_SPEED,
            shows_intents: true,
            intents: Vec::new(),
            rewind_ticks_left: 0,
            footer: Footer::default(),
        }
    }
}

impl Practice {
    pub fn input(&mut self, input: &Input, context: &mut Context) {
        let is_triggered = |action| self.footer.is_triggered(action, input, &context.ui);
        if is_triggered(Action::Slower) {
            self.speed = self.speed.saturating_sub(1);
        } else if is_triggered(Action::Faster) {
            self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
        } else if is_triggered(Action::ShowIntents) {
            self.shows_intents = !self.shows_intents;
        } else if is_triggered(Action::Rewind) && input.click().is_some() {
            self.rewind_ticks_left = CLICK_REWIND_TICKS;
        } else {
            return;
        }
        context.sound(MenuSound::Move);
    }

    /// Steps back if the player wants to. Returns whether they do, even at the limit.
    pub fn rewinds(&mut self, run: &mut RecordedRun, context: &Context) -> bool {
        let wants_to = self.rewind_ticks_left > 0 || context.ui.is_held(Action::Rewind);
        self.rewind_ticks_left = self.rewind_ticks_left.saturating_sub(1);
        if wants_to {
            for _ in 0..REWIND_SPEED {
                run.rewind();
            }
        }
        wants_to
    }

    pub fn update_intents(&mut self, run: &mut RecordedRun) {
        if self.shows_intents {
            run.intents(&mut self.intents);
        }
    }

    pub fn intents(&self) -> &[Intent] {
        if self.shows_intents { &self.intents } else { &[] }
    }

    pub fn speed_percent(&self) -> u32 {
        SPEEDS[self.speed].0
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let speed_at = |index: Option<usize>| {
            index.and_then(|index| SPEEDS.get(index)).map_or("–", |speed| speed.1)
        };
        let prompts = [
            (Action::Rewind, "Rewind"),
            (Action::Slower, speed_at(self.speed.checked_sub(1))),
            (Action::Faster, speed_at(Some(self.speed + 1))),
            (Action::ShowIntents, if self.shows_intents { "Hide intents" } else { "Show intents" }),
        ];
        self.footer.draw(canvas, &context.ui, &prompts);
    }
}
