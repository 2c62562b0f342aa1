//! The aids of practice: rewinding, another speed, and the hunters' intents.

use skiffwick_core::snapshot::Intent;
use skiffwick_formats::replay::RecordedRun;
use skiffwick_text::text;
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{note, prompt, row};
use skiffwick_ui::{Node, Role, UiContext};

use super::message::{Message, PracticeButton};
use crate::context::Context;

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 75, 100, 125, 150];
const FULL_SPEED: usize = 3;
const REWIND_SPEED: u32 = 2;
/// However short a click or a tap is, it rewinds for this long.
const TAP_REWIND_TICKS: u32 = 30;

/// The state of practice mode's controls.
pub struct Practice {
    speed: usize,
    shows_intents: bool,
    intents: Vec<Intent>,
    rewind_ticks_left: u32,
    holds_rewind: bool,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            speed: FULL_SPEED,
            shows_intents: true,
            intents: Vec::new(),
            rewind_ticks_left: 0,
            holds_rewind: false,
        }
    }
}

impl Practice {
    pub fn press(&mut self, button: PracticeButton) {
        match button {
            PracticeButton::Rewind { is_held: true } => {
                (self.holds_rewind, self.rewind_ticks_left) = (true, TAP_REWIND_TICKS)
            }
            PracticeButton::Rewind { is_held: false } => self.holds_rewind = false,
            PracticeButton::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            PracticeButton::Intents => self.shows_intents = !self.shows_intents,
        }
    }

    /// Steps back if the player wants to. Returns whether they do, even at the limit.
    pub fn rewinds(&mut self, run: &mut RecordedRun, context: &Context) -> bool {
        let wants_to =
            self.holds_rewind || self.rewind_ticks_left > 0 || context.ui.is_held(Action::Rewind);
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
        SPEEDS[self.speed]
    }

    pub fn buttons(&self, ui: &UiContext) -> Node<Message> {
        let button = |action, name, button| prompt(ui, action, name, Message::Practice(button));
        let [down, up] = [true, false].map(|is_held| PracticeButton::Rewind { is_held });
        let buttons = row([
            button(Action::Rewind, text!("rewind"), down).on_release(Message::Practice(up)),
            button(Action::Slower, "−".into(), PracticeButton::Speed(-1))
                .described(text!("slower")),
            note(text!("percent", percent = self.speed_percent()))
                .centred()
                .min_width(ui.metrics.for_text(42.0)),
            button(Action::Faster, "+".into(), PracticeButton::Speed(1)).described(text!("faster")),
            button(Action::ShowIntents, text!("intents"), PracticeButton::Intents)
                .role(Role::Switch { is_on: self.shows_intents }),
        ]);
        buttons.wrapping().packed_centre().gap(4.0)
    }
}
