//! Keyboard keys, named alike for every front end.

use std::fmt;

/// A keyboard key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// By its place: the upper-case letter, digit or mark that a US keyboard has there.
    Character(char),
    /// F1 to F12.
    Function(u8),
    /// A digit on the number pad.
    Keypad(u8),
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
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Character(character) => write!(out, "{character}"),
            Self::Function(number) => write!(out, "F{number}"),
            Self::Keypad(digit) => write!(out, "Num {digit}"),
            Self::Escape => out.write_str("Esc"),
            Self::PageUp => out.write_str("Page Up"),
            Self::PageDown => out.write_str("Page Down"),
            Self::LeftShift => out.write_str("Left Shift"),
            Self::RightShift => out.write_str("Right Shift"),
            Self::LeftControl => out.write_str("Left Ctrl"),
            Self::RightControl => out.write_str("Right Ctrl"),
            Self::LeftAlt => out.write_str("Left Alt"),
            Self::RightAlt => out.write_str("Right Alt"),
            named => write!(out, "{named:?}"),
        }
    }
}
