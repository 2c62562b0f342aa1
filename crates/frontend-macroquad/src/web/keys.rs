//! A browser's names for the places of keys (`KeyboardEvent.code`), in ours.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::json;
use skiffwick_app::input::{Action, Bindings, Button, Key};

use super::page;

const NAMED: &[(&str, Key)] = &[
    ("Backquote", Key::Character('`')),
    ("Minus", Key::Character('-')),
    ("Equal", Key::Character('=')),
    ("BracketLeft", Key::Character('[')),
    ("BracketRight", Key::Character(']')),
    ("Backslash", Key::Character('\\')),
    ("Semicolon", Key::Character(';')),
    ("Quote", Key::Character('\'')),
    ("Comma", Key::Character(',')),
    ("Period", Key::Character('.')),
    ("Slash", Key::Character('/')),
    ("IntlBackslash", Key::BESIDE_LEFT_SHIFT),
    ("IntlRo", Key::BESIDE_RIGHT_SHIFT),
    ("IntlYen", Key::BESIDE_BACKSPACE),
    ("NumpadAdd", Key::KeypadMark('+')),
    ("NumpadSubtract", Key::KeypadMark('-')),
    ("NumpadMultiply", Key::KeypadMark('*')),
    ("NumpadDivide", Key::KeypadMark('/')),
    ("NumpadDecimal", Key::KeypadMark('.')),
    ("NumpadEqual", Key::KeypadMark('=')),
    ("ArrowUp", Key::Up),
    ("ArrowDown", Key::Down),
    ("ArrowLeft", Key::Left),
    ("ArrowRight", Key::Right),
    ("Space", Key::Space),
    ("Enter", Key::Enter),
    ("NumpadEnter", Key::Enter),
    ("Escape", Key::Escape),
    ("Backspace", Key::Backspace),
    ("Pause", Key::Pause),
    ("Insert", Key::Insert),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("ShiftLeft", Key::LeftShift),
    ("ShiftRight", Key::RightShift),
    ("ControlLeft", Key::LeftControl),
    ("ControlRight", Key::RightControl),
    ("AltLeft", Key::LeftAlt),
    ("AltRight", Key::RightAlt),
    ("CapsLock", Key::CapsLock),
    ("NumLock", Key::NumLock),
    ("ScrollLock", Key::ScrollLock),
    ("PrintScreen", Key::PrintScreen),
    ("ContextMenu", Key::Menu),
];

static KEYS: LazyLock<BTreeMap<String, Key>> = LazyLock::new(|| {
    (NAMED.iter().map(|&(code, key)| (code.to_owned(), key)))
        .chain(('A'..='Z').map(|letter| (format!("Key{letter}"), Key::Character(letter))))
        .chain(('0'..='9').map(|digit| (format!("Digit{digit}"), Key::Character(digit))))
        .chain((0..=9).map(|digit| (format!("Numpad{digit}"), Key::Keypad(digit))))
        .chain((1..=24).map(|number| (format!("F{number}"), Key::Function(number))))
        .collect()
});

pub fn translate(code: &str) -> Key {
    KEYS.get(code).copied().unwrap_or(Key::Other)
}

/// The bindings that the page was last told of. It has to know which keys to keep from the browser
/// as they are pressed, which is before the game's next frame.
#[derive(Default)]
pub struct BoundKeys(Option<Bindings>);

impl BoundKeys {
    pub fn follow(&mut self, bindings: &Bindings) {
        if self.0.as_ref() == Some(bindings) {
            return;
        }
        self.0 = Some(bindings.clone());
        let codes = |is_wanted: fn(Action) -> bool| -> Vec<&String> {
            let is_bound = |key: Key| bindings.actions(Button::Key(key)).any(is_wanted);
            KEYS.iter().filter(|&(_, &key)| is_bound(key)).map(|(code, _)| code).collect()
        };
        page::send_keys(&json!({
            // Full screen is left to the browser.
            "bound": codes(|action| action != Action::Fullscreen),
            "rowing": codes(|action| (Action::Up..=Action::SecondCandle).contains(&action)),
        }));
    }
}
