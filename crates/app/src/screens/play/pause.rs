//! The pause menu.

use skiffwick_render::Canvas;
use skiffwick_render::theme::PARCHMENT;
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Menu, UiScale, card};

use crate::context::Context;

/// What the player chooses in the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Settings,
    Again,
    EndRun,
}

/// The menu shown while play is paused.
pub struct PauseMenu(Menu<PauseChoice>);

impl PauseMenu {
    pub fn new() -> Self {
        Self(Menu::of([
            (PauseChoice::Resume, "Row on"),
            (PauseChoice::Settings, "Settings"),
            (PauseChoice::EndRun, "End the run"),
            (PauseChoice::Again, "Row again"),
        ]))
    }

    pub fn input(&mut self, input: &Input, context: &mut Context) -> Option<PauseChoice> {
        match self.0.input(input, &mut context.ui) {
            Some(Choice::Chosen(choice)) => Some(choice),
            Some(Choice::Back) => Some(PauseChoice::Resume),
            _ => context.ui.is_press_of(Action::Pause, input).then_some(PauseChoice::Resume),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let scale = UiScale::fit_width(canvas, 600);
        card(canvas, scale.rect(450, 201, 380, 330), scale);
        canvas.text("Paused", scale.x(640), scale.y(253), scale.text(40, PARCHMENT).centred());
        self.0.draw(canvas, scale.rect(500, 297, 280, 210), scale.px(50));
    }
}
