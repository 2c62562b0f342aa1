//! One line of text. It is typed, or spelt out letter by letter with a pad's or a finger's directions.

use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};
use skiffwick_render::{Canvas, Rect, TextStyle};

use crate::input::{Input, InputEvent, Key, Nav, NavDirection};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

/// A single-line text input.
#[derive(Clone, Debug)]
pub struct TextField {
    text: String,
    max_chars: usize,
    /// The text is only a suggestion, and typing replaces it.
    is_suggestion: bool,
}

impl TextField {
    /// `max_chars` counts characters.
    pub fn new(suggestion: &str, max_chars: usize) -> Self {
        Self { text: suggestion.chars().take(max_chars).collect(), max_chars, is_suggestion: true }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn input(&mut self, input: &Input) {
        let is_from_pad_or_finger =
            matches!(input.event, InputEvent::PadDown(..) | InputEvent::Touch { .. });
        match (input.event, input.nav) {
            (InputEvent::Text(character), _) if !character.is_control() => {
                if self.is_suggestion {
                    self.text.clear();
                }
                self.append(character);
            }
            (InputEvent::KeyDown(Key::Backspace), _) => _ = self.text.pop(),
            (InputEvent::KeyDown(Key::Right | Key::End), _) => {}
            (_, Some(Nav::Move(direction))) if is_from_pad_or_finger => self.spell(direction),
            _ => return,
        }
        self.is_suggestion = false;
    }

    fn append(&mut self, character: char) {
        if self.text.chars().count() < self.max_chars {
            self.text.push(character);
        }
    }

    fn spell(&mut self, direction: NavDirection) {
        match direction {
            NavDirection::Right => self.append('A'),
            NavDirection::Left => _ = self.text.pop(),
            NavDirection::Up | NavDirection::Down => {
                let index =
                    self.text.pop().and_then(|last| LETTERS.find(last.to_ascii_uppercase()));
                let next = index.map_or(0, |index| {
                    (index as i32 + direction.dy()).rem_euclid(LETTERS.len() as i32)
                });
                self.append(LETTERS.as_bytes()[next as usize].into());
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let unit = area.height;
        canvas.panel(area, unit / 5, NIGHT);
        canvas.outline(area, unit / 5, (unit / 24).max(1), GOLD);
        let style = TextStyle::new(unit * 3 / 5, PARCHMENT);
        let (room, width) = (area.inset(unit / 5), canvas.text_width(&self.text, style.size));
        // A long text slides left, so that its end stays in view.
        let x = (room.x + unit / 8).min(room.right() - width - unit / 8);
        canvas.clipped(Rect { y: area.y, height: unit, ..room }, |canvas| {
            if self.is_suggestion {
                canvas.fill(Rect { x, width, ..room }, GOLD.opacity(0.25));
            }
            canvas.text(&self.text, x, area.centre_y(), style);
            canvas.fill(Rect { x: x + width + unit / 16, width: (unit / 20).max(1), ..room }, GOLD);
        });
    }
}
