//! A modal dialog.

use skiffwick_render::theme::{MUTED, NIGHT, PARCHMENT};
use skiffwick_render::{Canvas, Rect};

use super::menu::{Choice, Menu};
use super::page::card;
use super::scale::UiScale;
use super::text_field::TextField;
use crate::context::UiContext;
use crate::input::{Input, InputEvent, Key, Nav};

const WIDTH: i32 = 620;
const PADDING: i32 = 36;
const HEADING: i32 = 56;
const ROW: i32 = 50;

/// A modal question, with a menu of answers and perhaps a text field.
pub struct Dialog<T> {
    heading: String,
    message: String,
    field: Option<TextField>,
    /// The choice of `None` closes the dialog.
    menu: Menu<Option<T>>,
}

/// What one input did to a dialog.
pub enum DialogOutcome<T> {
    Waiting,
    Cancelled,
    Chosen(T),
}

impl<T: Copy> Dialog<T> {
    pub fn new(heading: &str, message: impl Into<String>, choices: &[(T, &str)]) -> Self {
        let choices = choices.iter().map(|&(id, label)| (Some(id), label));
        let menu = Menu::of(choices.chain([(None, "Cancel")]));
        Self { heading: heading.to_owned(), message: message.into(), field: None, menu }
    }

    /// With Cancel first, so that a second click or Enter does no harm.
    pub fn warning(heading: &str, message: String, (id, label): (T, &str)) -> Self {
        Self {
            menu: Menu::of([(None, "Cancel"), (Some(id), label)]),
            ..Self::new(heading, message, &[])
        }
    }

    pub fn with_field(self, field: TextField) -> Self {
        Self { field: Some(field), ..self }
    }

    /// What was typed, unless that is nothing.
    pub fn typed(&self) -> Option<&str> {
        self.field.as_ref().map(TextField::text).filter(|text| !text.is_empty())
    }

    pub fn input(&mut self, input: &Input, ui: &mut UiContext) -> DialogOutcome<T> {
        // Letters and Space work menus elsewhere. Here they are typing, or the key that opened this.
        let is_typing =
            matches!(input.event, InputEvent::KeyDown(Key::Character(_) | Key::Backspace));
        if let Some(field) = &mut self.field {
            field.input(input);
            let is_spelling = matches!(input.nav, Some(Nav::Move(_)))
                && !matches!(input.event, InputEvent::KeyDown(_));
            if is_spelling || input.event == InputEvent::KeyDown(Key::Space) {
                return DialogOutcome::Waiting;
            }
        }
        match (!is_typing).then(|| self.menu.input(input, ui)).flatten() {
            Some(Choice::Chosen(Some(id))) => DialogOutcome::Chosen(id),
            Some(Choice::Chosen(None) | Choice::Back) => DialogOutcome::Cancelled,
            _ => DialogOutcome::Waiting,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let scale = UiScale::fit_width(canvas, WIDTH + PADDING);
        let (width, message_style) =
            (scale.px(WIDTH - 2 * PADDING), scale.text(21, MUTED).centred());
        let message = canvas.paragraph_height(&self.message, width, message_style) + scale.px(12);
        let field = if self.field.is_some() { scale.px(ROW + 16) } else { 0 };
        let height = scale.px(HEADING) + message + field + self.menu.row_count() * scale.px(ROW);
        let window = canvas.area();
        let inner = Rect::centred(window.centre_x(), window.centre_y(), width, height);
        canvas.fill(window, NIGHT.opacity(0.7));
        card(canvas, inner.inset(-scale.px(PADDING)), scale);

        let style = scale.text(34, PARCHMENT).centred().within(width);
        canvas.text(&self.heading, inner.centre_x(), inner.y + scale.px(HEADING / 3), style);
        let below = |y: i32| {
            Rect::from_edges(
                inner.x,
                inner.y + scale.px(HEADING) + y,
                inner.right(),
                inner.bottom(),
            )
        };
        canvas.paragraph(&self.message, below(0), message_style);
        if let Some(field) = &self.field {
            field.draw(canvas, Rect { height: scale.px(ROW), ..below(message) });
        }
        self.menu.draw(canvas, below(message + field), scale.px(ROW));
    }
}
