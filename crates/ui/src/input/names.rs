//! What actions and buttons are called on screen.

use skiffwick_text::{Text, text};

use super::bindings::{Action, Button};
use super::event::PadButton;
use super::key::Key;
use super::legends::Legends;

impl Action {
    pub fn name(self) -> Text {
        match self {
            Self::Up => text!("action-up"),
            Self::Down => text!("action-down"),
            Self::Left => text!("action-left"),
            Self::Right => text!("action-right"),
            Self::Ring => text!("action-ring"),
            Self::Shade => text!("action-shade"),
            Self::Candle => text!("action-candle"),
            Self::SecondUp => text!("action-second-up"),
            Self::SecondDown => text!("action-second-down"),
            Self::SecondLeft => text!("action-second-left"),
            Self::SecondRight => text!("action-second-right"),
            Self::SecondRing => text!("action-second-ring"),
            Self::SecondShade => text!("action-second-shade"),
            Self::SecondCandle => text!("action-second-candle"),
            Self::Confirm => text!("action-confirm"),
            Self::Back => text!("action-back"),
            Self::Pause => text!("action-pause"),
            Self::Retry => text!("action-retry"),
            Self::Rewind => text!("action-rewind"),
            Self::Slower => text!("action-slower"),
            Self::Faster => text!("action-faster"),
            Self::ShowIntents => text!("action-show-intents"),
            Self::Mute => text!("action-mute"),
            Self::Fullscreen => text!("action-fullscreen"),
        }
    }
}

impl Button {
    pub fn name(self, legends: &Legends) -> Text {
        match self {
            Self::Key(key) => legends.of(key).map_or_else(|| key_name(key), Text::verbatim),
            Self::Pad(button) => pad_button_name(button),
        }
    }
}

fn key_name(key: Key) -> Text {
    match key {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Space => text!("key-space"),
        Key::Enter => text!("key-enter"),
        Key::Escape => text!("key-escape"),
        Key::Backspace => text!("key-backspace"),
        Key::Tab => text!("key-tab"),
        Key::Pause => text!("key-pause"),
        Key::Insert => text!("key-insert"),
        Key::Delete => text!("key-delete"),
        Key::Home => text!("key-home"),
        Key::End => text!("key-end"),
        Key::PageUp => text!("key-page-up"),
        Key::PageDown => text!("key-page-down"),
        Key::LeftShift => text!("key-left-shift"),
        Key::RightShift => text!("key-right-shift"),
        Key::LeftControl => text!("key-left-control"),
        Key::RightControl => text!("key-right-control"),
        Key::LeftAlt => text!("key-left-alt"),
        Key::RightAlt => text!("key-right-alt"),
        Key::Keypad(digit) => text!("key-keypad", key = digit),
        Key::KeypadMark(mark) => text!("key-keypad", key = mark.to_string()),
        Key::CapsLock => text!("key-caps-lock"),
        Key::NumLock => text!("key-num-lock"),
        Key::ScrollLock => text!("key-scroll-lock"),
        Key::PrintScreen => text!("key-print-screen"),
        Key::Menu => text!("key-menu"),
        other => Text::verbatim(other),
    }
}

fn pad_button_name(button: PadButton) -> Text {
    match button {
        PadButton::Up => "↑".into(),
        PadButton::Down => "↓".into(),
        PadButton::Left => "←".into(),
        PadButton::Right => "→".into(),
        PadButton::South => text!("pad-south"),
        PadButton::East => text!("pad-east"),
        PadButton::West => text!("pad-west"),
        PadButton::North => text!("pad-north"),
        PadButton::LeftShoulder => text!("pad-left-shoulder"),
        PadButton::RightShoulder => text!("pad-right-shoulder"),
        PadButton::LeftTrigger => text!("pad-left-trigger"),
        PadButton::RightTrigger => text!("pad-right-trigger"),
        PadButton::Select => text!("pad-select"),
        PadButton::Start => text!("pad-start"),
    }
}
