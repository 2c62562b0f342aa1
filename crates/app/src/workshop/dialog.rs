//! A card over the screen that asks one thing.

use skiffwick_core::limits::MAX_NAME_CHARS;
use skiffwick_render::{Canvas, Rect};

use crate::context::Context;
use crate::input::{Input, InputEvent, Key, Nav};
use crate::ui::{Choice, Menu, Sheet, TextField, card};
use skiffwick_render::theme::{MUTED, NIGHT, PARCHMENT};

const WIDTH: i32 = 620;
const PADDING: i32 = 36;
const HEADING: i32 = 56;
const ROW: i32 = 50;

pub struct Dialog<T> {
    heading: String,
    words: String,
    field: Option<TextField>,
    /// The choice of `None` closes the dialog.
    menu: Menu<Option<T>>,
}

pub enum Reply<T> {
    Waiting,
    Cancelled,
    Chosen(T),
}

impl<T: Copy> Dialog<T> {
    pub fn new(heading: &str, words: impl Into<String>, choices: &[(T, &str)]) -> Self {
        let choices = choices.iter().map(|&(id, label)| (Some(id), label));
        let menu = Menu::of(choices.chain([(None, "Cancel")]));
        Self { heading: heading.to_owned(), words: words.into(), field: None, menu }
    }

    /// With Cancel first, so that a second click or Enter does no harm.
    pub fn warning(heading: &str, words: String, (id, label): (T, &str)) -> Self {
        Self {
            menu: Menu::of([(None, "Cancel"), (Some(id), label)]),
            ..Self::new(heading, words, &[])
        }
    }

    pub fn with_name(self, suggestion: &str) -> Self {
        Self { field: Some(TextField::new(suggestion, MAX_NAME_CHARS)), ..self }
    }

    /// What was typed, unless that is nothing.
    pub fn name(&self) -> Option<&str> {
        self.field.as_ref().map(TextField::text).filter(|name| !name.is_empty())
    }

    pub fn input(&mut self, input: &Input, context: &mut Context) -> Reply<T> {
        // Letters and Space work menus elsewhere. Here they are typing, or the key that opened this.
        let is_typing =
            matches!(input.event, InputEvent::KeyDown(Key::Character(_) | Key::Backspace));
        if let Some(field) = &mut self.field {
            field.input(input);
            let is_spelling = matches!(input.nav, Some(Nav::Move(_)))
                && !matches!(input.event, InputEvent::KeyDown(_));
            if is_spelling || input.event == InputEvent::KeyDown(Key::Space) {
                return Reply::Waiting;
            }
        }
        match (!is_typing).then(|| self.menu.input(input, context)).flatten() {
            Some(Choice::Chosen(Some(id))) => Reply::Chosen(id),
            Some(Choice::Chosen(None) | Choice::Back) => Reply::Cancelled,
            _ => Reply::Waiting,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let sheet = Sheet::showing(canvas, WIDTH + PADDING);
        let (width, words_style) = (sheet.px(WIDTH - 2 * PADDING), sheet.text(21, MUTED).centred());
        let words = canvas.paragraph_height(&self.words, width, words_style) + sheet.px(12);
        let field = if self.field.is_some() { sheet.px(ROW + 16) } else { 0 };
        let height = sheet.px(HEADING) + words + field + self.menu.row_count() * sheet.px(ROW);
        let window = canvas.area();
        let inner = Rect::centred(window.centre_x(), window.centre_y(), width, height);
        canvas.fill(window, NIGHT.opacity(0.7));
        card(canvas, inner.inset(-sheet.px(PADDING)), sheet);

        let style = sheet.text(34, PARCHMENT).centred().within(width);
        canvas.text(&self.heading, inner.centre_x(), inner.y + sheet.px(HEADING / 3), style);
        let below = |y: i32| {
            Rect::from_edges(
                inner.x,
                inner.y + sheet.px(HEADING) + y,
                inner.right(),
                inner.bottom(),
            )
        };
        canvas.paragraph(&self.words, below(0), words_style);
        if let Some(field) = &self.field {
            field.draw(canvas, Rect { height: sheet.px(ROW), ..below(words) });
        }
        self.menu.draw(canvas, below(words + field), sheet.px(ROW));
    }
}
