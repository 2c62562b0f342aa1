//! A row of prompts along the bottom of the window. Each can also be clicked or tapped.

use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};
use skiffwick_render::{Canvas, Rect};

use super::scale::UiScale;
use crate::context::UiContext;
use crate::input::{Action, Device, Input, Nav};

/// A row of button prompts, each of which can be clicked.
#[derive(Debug, Default)]
pub struct Footer {
    /// As last drawn.
    buttons: Vec<(Action, Rect)>,
}

impl Footer {
    /// Its height in pixels.
    pub fn height(canvas: &Canvas) -> i32 {
        UiScale::fit(canvas).px(54)
    }

    /// Whether the input asks for the action, by its button or by a click on its prompt.
    pub fn is_triggered(&self, action: Action, input: &Input, ui: &UiContext) -> bool {
        let is_clicked =
            |(x, y)| self.buttons.iter().any(|&(it, area)| it == action && area.contains(x, y));
        let is_pressed = match action {
            Action::Back => input.nav == Some(Nav::Back),
            Action::Confirm => input.nav == Some(Nav::Confirm),
            _ => ui.is_press_of(action, input),
        };
        is_pressed || input.click().is_some_and(is_clicked)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, ui: &UiContext, prompts: &[(Action, &str)]) {
        let scale = UiScale::fit_width(canvas, 180 * (prompts.len() as i32 + 2));
        let (size, pad, gap, height) = (scale.px(20), scale.px(16), scale.px(10), scale.px(38));
        let names_buttons = ui.device() != Device::Touch;
        let key_width = |canvas: &Canvas, action| {
            if names_buttons { canvas.text_width(ui.prompt(action), size) + gap } else { 0 }
        };
        let width = |canvas: &Canvas, (action, label)| {
            key_width(canvas, action) + canvas.text_width(label, size) + 2 * pad
        };
        let total: i32 = prompts.iter().map(|&prompt| width(canvas, prompt) + gap).sum();

        let (mut x, y) =
            ((canvas.size().width - total + gap) / 2, canvas.size().height - height - scale.px(12));
        self.buttons.clear();
        for &(action, label) in prompts {
            let area = Rect::new(x, y, width(canvas, (action, label)), height);
            canvas.panel(area, height / 2, NIGHT.opacity(0.85));
            if names_buttons {
                canvas.text(ui.prompt(action), x + pad, area.centre_y(), scale.text(20, GOLD));
            }
            canvas.text(
                label,
                x + pad + key_width(canvas, action),
                area.centre_y(),
                scale.text(20, PARCHMENT),
            );
            self.buttons.push((action, area));
            x = area.right() + gap;
        }
    }
}
