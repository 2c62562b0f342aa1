//! One line of text. It is typed, or spelt out letter by letter with a pad.

use skiffwick_render::Rect;
use skiffwick_render::theme::{GOLD, NIGHT};
use skiffwick_text::{Text, text};

use super::basic::{column, label, note, picture, row};
use crate::context::UiContext;
use crate::input::{Device, NavDirection};
use crate::layout::{Node, Skin, TextEdit, TextSize};
use crate::widget::Role;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
const DIGITS: &str = "0123456789";

/// A single-line text input.
#[derive(Clone, Debug)]
pub struct TextField {
    text: String,
    max_chars: usize,
    /// What a pad can spell.
    alphabet: &'static str,
    /// The text is only a suggestion, and typing replaces it.
    is_suggestion: bool,
}

impl TextField {
    /// `max_chars` counts characters.
    pub fn new(suggestion: &str, max_chars: usize) -> Self {
        Self {
            text: suggestion.chars().take(max_chars).collect(),
            max_chars,
            alphabet: LETTERS,
            is_suggestion: true,
        }
    }

    /// An empty one that takes nothing but digits.
    pub fn of_digits(max_chars: usize) -> Self {
        Self { alphabet: DIGITS, ..Self::new("", max_chars) }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn edit(&mut self, edit: TextEdit) {
        match edit {
            TextEdit::Insert(character) if character.is_control() => return,
            TextEdit::Insert(character)
                if self.alphabet == DIGITS && !character.is_ascii_digit() =>
            {
                return;
            }
            TextEdit::Insert(character) => {
                if self.is_suggestion {
                    self.text.clear();
                }
                self.append(character);
            }
            TextEdit::Backspace | TextEdit::Spell(NavDirection::Left) => _ = self.text.pop(),
            TextEdit::Clear => self.text.clear(),
            TextEdit::Keep => {}
            TextEdit::Spell(NavDirection::Right) => self.append(self.alphabet.as_bytes()[0].into()),
            TextEdit::Spell(direction) => {
                let index =
                    self.text.pop().and_then(|last| self.alphabet.find(last.to_ascii_uppercase()));
                let next = index.map_or(0, |index| {
                    (index as i32 + direction.dy()).rem_euclid(self.alphabet.len() as i32)
                });
                self.append(self.alphabet.as_bytes()[next as usize].into());
            }
        }
        self.is_suggestion = false;
    }

    fn append(&mut self, character: char) {
        if self.text.chars().count() < self.max_chars {
            self.text.push(character);
        }
    }

    /// `done` is the message for Enter.
    pub fn view<M>(&self, ui: &UiContext, name: Text, edit: fn(TextEdit) -> M, done: M) -> Node<M> {
        let words =
            row([label(self.text.clone()).size(TextSize::Large).min_width(0.0)]).min_width(0.0);
        let words = words.when(self.is_suggestion, |it| it.skin(Skin::Fill(GOLD.opacity(0.25))));
        let caret = picture(|canvas, area, _| {
            canvas.fill(Rect { x: area.centre_x(), width: (area.width / 2).max(1), ..area }, GOLD)
        });
        let field =
            row([words, caret.width(4.0).height(ui.metrics.for_text(24.0))]).padding(12.0, 4.0);
        let field = field.min_height(ui.metrics.target() + 4.0).skin(Skin::Plate(NIGHT));
        let field = field
            .role(Role::TextField)
            .described(name)
            .on_press(done)
            .with_control(|it| it.edit = Some(edit));
        let help = (ui.device() == Device::Pad).then(|| note(text!("spelling-help")).centred());
        column([field]).and(help).gap(4.0)
    }
}
