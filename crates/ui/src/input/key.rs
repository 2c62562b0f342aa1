//! Keyboard keys, named alike for every front end.

use std::fmt;

/// A keyboard key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// By its place: the upper-case letter, digit or mark that a US keyboard has there. The three
    /// keys that it lacks are [`Key::BESIDE_LEFT_SHIFT`] and its like.
    Character(char),
    /// F1 to F24.
    Function(u8),
    /// A digit on the number pad.
    Keypad(u8),
    /// One of `+ - * / . =` on the number pad.
    KeypadMark(char),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Backspace,
    Tab,
    Pause,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    LeftShift,
    RightShift,
    LeftControl,
    RightControl,
    LeftAlt,
    RightAlt,
    CapsLock,
    NumLock,
    ScrollLock,
    PrintScreen,
    Menu,
    /// Any key with no name here, such as Super or a media key. It cannot be bound.
    Other,
}

impl Key {
    /// On most European keyboards.
    pub const BESIDE_LEFT_SHIFT: Self = Self::Character('<');
    /// On Brazilian and Japanese keyboards.
    pub const BESIDE_RIGHT_SHIFT: Self = Self::Character('_');
    /// On Japanese keyboards.
    pub const BESIDE_BACKSPACE: Self = Self::Character('|');
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Character(character) => write!(out, "{character}"),
            Self::Function(number) => write!(out, "F{number}"),
            Self::Keypad(digit) => write!(out, "Num {digit}"),
            Self::KeypadMark(mark) => write!(out, "Num {mark}"),
            Self::Escape => out.write_str("Esc"),
            Self::PageUp => out.write_str("Page Up"),
            Self::PageDown => out.write_str("Page Down"),
            Self::LeftShift => out.write_str("Left Shift"),
            Self::RightShift => out.write_str("Right Shift"),
            Self::LeftControl => out.write_str("Left Ctrl"),
            Self::RightControl => out.write_str("Right Ctrl"),
            Self::LeftAlt => out.write_str("Left Alt"),
            Self::RightAlt => out.write_str("Right Alt"),
            Self::CapsLock => out.write_str("Caps Lock"),
            Self::NumLock => out.write_str("Num Lock"),
            Self::ScrollLock => out.write_str("Scroll Lock"),
            Self::PrintScreen => out.write_str("Print Screen"),
            named => write!(out, "{named:?}"),
        }
    }
}
