//! A row of prompts along the bottom of the window. Each can also be clicked or tapped.

use skiffwick_render::{Canvas, Rect};

use super::Sheet;
use crate::context::Context;
use crate::input::{Action, Device, Input, Nav};
use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};

#[derive(Debug, Default)]
pub struct Footer {
    /// As last drawn.
    buttons: Vec<(Action, Rect)>,
}

impl Footer {
    /// The pixels that it takes at the foot of the window.
    pub fn height(canvas: &Canvas) -> i32 {
        Sheet::on(canvas).px(54)
    }

    /// Whether the input asks for the action, by its button or by a click on its prompt.
    pub fn asks_for(&self, action: Action, input: &Input, context: &Context) -> bool {
        let is_clicked =
            |(x, y)| self.buttons.iter().any(|&(it, area)| it == action && area.contains(x, y));
        let is_pressed = match action {
            Action::Back => input.nav == Some(Nav::Back),
            Action::Confirm => input.nav == Some(Nav::Confirm),
            _ => context.is_press_of(action, input),
        };
        is_pressed || input.click().is_some_and(is_clicked)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context, prompts: &[(Action, &str)]) {
        let sheet = Sheet::showing(canvas, 180 * (prompts.len() as i32 + 2));
        let (size, pad, gap, height) = (sheet.px(20), sheet.px(16), sheet.px(10), sheet.px(38));
        let names_buttons = context.controls.device() != Device::Touch;
        let key_width = |canvas: &Canvas, action| {
            if names_buttons { canvas.text_width(context.prompt(action), size) + gap } else { 0 }
        };
        let width = |canvas: &Canvas, (action, label)| {
            key_width(canvas, action) + canvas.text_width(label, size) + 2 * pad
        };
        let total: i32 = prompts.iter().map(|&prompt| width(canvas, prompt) + gap).sum();

        let (mut x, y) =
            ((canvas.size().width - total + gap) / 2, canvas.size().height - height - sheet.px(12));
        self.buttons.clear();
        for &(action, label) in prompts {
            let area = Rect::new(x, y, width(canvas, (action, label)), height);
            canvas.panel(area, height / 2, NIGHT.opacity(0.85));
            if names_buttons {
                canvas.text(context.prompt(action), x + pad, area.centre_y(), sheet.text(20, GOLD));
            }
            canvas.text(
                label,
                x + pad + key_width(canvas, action),
                area.centre_y(),
                sheet.text(20, PARCHMENT),
            );
            self.buttons.push((action, area));
            x = area.right() + gap;
        }
    }
}
