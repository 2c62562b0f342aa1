//! The pause menu.

use skiffwick_render::Canvas;

use crate::context::Context;
use crate::input::{Action, Input};
use crate::ui::{Choice, Menu, Sheet, card};
use skiffwick_render::theme::PARCHMENT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Resume,
    Settings,
    EndRun,
}

pub struct Pause(Menu<Wish>);

impl Pause {
    pub fn new() -> Self {
        Self(Menu::of([
            (Wish::Resume, "Row on"),
            (Wish::Settings, "Settings"),
            (Wish::EndRun, "End the run"),
        ]))
    }

    pub fn input(&mut self, input: &Input, context: &mut Context) -> Option<Wish> {
        match self.0.input(input, context) {
            Some(Choice::Chosen(wish)) => Some(wish),
            Some(Choice::Back) => Some(Wish::Resume),
            _ => context.is_press_of(Action::Pause, input).then_some(Wish::Resume),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let sheet = Sheet::showing(canvas, 600);
        card(canvas, sheet.rect(450, 226, 380, 280), sheet);
        canvas.text("Paused", sheet.x(640), sheet.y(278), sheet.text(40, PARCHMENT).centred());
        self.0.draw(canvas, sheet.rect(500, 322, 280, 160), sheet.px(50));
    }
}
