//! The aids of practice: rewinding, another speed, and the hunters' intents.

use skiffwick_core::run::Run;
use skiffwick_core::snapshot::Intent;
use skiffwick_render::Canvas;

use crate::context::Context;
use crate::input::{Action, Input};
use crate::ui::Footer;
use skiffwick_audio::MenuSound;

const SPEEDS: [(u32, &str); 6] =
    [(25, "25%"), (50, "50%"), (75, "75%"), (100, "100%"), (125, "125%"), (150, "150%")];
const FULL_SPEED: usize = 3;
const TICKS_UNDONE_A_TICK: u32 = 2;
/// A click or a tap cannot be held, so it rewinds this far.
const TICKS_A_CLICK_REWINDS: u32 = 90;

pub struct Practice {
    speed: usize,
    shows_intents: bool,
    intents: Vec<Intent>,
    rewind_owed: u32,
    footer: Footer,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            speed: FULL_SPEED,
            shows_intents: true,
            intents: Vec::new(),
            rewind_owed: 0,
            footer: Footer::default(),
        }
    }
}

impl Practice {
    pub fn input(&mut self, input: &Input, context: &mut Context) {
        let asks_for = |action| self.footer.asks_for(action, input, context);
        if asks_for(Action::Slower) {
            self.speed = self.speed.saturating_sub(1);
        } else if asks_for(Action::Faster) {
            self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
        } else if asks_for(Action::ShowIntents) {
            self.shows_intents = !self.shows_intents;
        } else if asks_for(Action::Rewind) && input.click().is_some() {
            self.rewind_owed = TICKS_A_CLICK_REWINDS;
        } else {
            return;
        }
        context.sound(MenuSound::Move);
    }

    /// Steps back if the player wants to. Returns whether they do, even at the limit.
    pub fn rewinds(&mut self, run: &mut Run, context: &Context) -> bool {
        let wants_to = self.rewind_owed > 0
            || context.controls.is_held(Action::Rewind, &context.settings().bindings);
        self.rewind_owed = self.rewind_owed.saturating_sub(1);
        if wants_to {
            for _ in 0..TICKS_UNDONE_A_TICK {
                run.rewind();
            }
        }
        wants_to
    }

    pub fn read_minds(&mut self, run: &mut Run) {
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
        let speed_at = |place: Option<usize>| {
            place.and_then(|place| SPEEDS.get(place)).map_or("–", |speed| speed.1)
        };
        let prompts = [
            (Action::Rewind, "Rewind"),
            (Action::Slower, speed_at(self.speed.checked_sub(1))),
            (Action::Faster, speed_at(Some(self.speed + 1))),
            (Action::ShowIntents, if self.shows_intents { "Hide intents" } else { "Show intents" }),
        ];
        self.footer.draw(canvas, context, &prompts);
    }
}
