//! What X11's symbols mean.

use skiffwick_app::input::Key;
use xkeysym::{Keysym, key};

use crate::input::is_text;

/// The keys that print nothing go by their symbols, so that a Caps Lock made into Esc is Esc.
pub fn named_key(symbol: u32) -> Option<Key> {
    Some(match symbol {
        key::F1..=key::F24 => Key::Function((symbol - key::F1) as u8 + 1),
        key::KP_0..=key::KP_9 => Key::Keypad((symbol - key::KP_0) as u8),
        key::KP_Insert => Key::Keypad(0),
        key::KP_End => Key::Keypad(1),
        key::KP_Down => Key::Keypad(2),
        key::KP_Next => Key::Keypad(3),
        key::KP_Left => Key::Keypad(4),
        key::KP_Begin => Key::Keypad(5),
        key::KP_Right => Key::Keypad(6),
        key::KP_Home => Key::Keypad(7),
        key::KP_Up => Key::Keypad(8),
        key::KP_Prior => Key::Keypad(9),
        key::KP_Add => Key::KeypadMark('+'),
        key::KP_Subtract => Key::KeypadMark('-'),
        key::KP_Multiply => Key::KeypadMark('*'),
        key::KP_Divide => Key::KeypadMark('/'),
        key::KP_Delete | key::KP_Decimal | key::KP_Separator => Key::KeypadMark('.'),
        key::KP_Equal => Key::KeypadMark('='),
        key::Up => Key::Up,
        key::Down => Key::Down,
        key::Left => Key::Left,
        key::Right => Key::Right,
        key::space => Key::Space,
        key::Return | key::KP_Enter => Key::Enter,
        key::Escape => Key::Escape,
        key::BackSpace => Key::Backspace,
        key::Tab => Key::Tab,
        key::Pause => Key::Pause,
        key::Insert => Key::Insert,
        key::Delete => Key::Delete,
        key::Home => Key::Home,
        key::End => Key::End,
        key::Prior => Key::PageUp,
        key::Next => Key::PageDown,
        key::Shift_L => Key::LeftShift,
        key::Shift_R => Key::RightShift,
        key::Control_L => Key::LeftControl,
        key::Control_R => Key::RightControl,
        key::Alt_L | key::Meta_L => Key::LeftAlt,
        key::Alt_R | key::Meta_R | key::ISO_Level3_Shift | key::Mode_switch => Key::RightAlt,
        key::Caps_Lock => Key::CapsLock,
        key::Num_Lock => Key::NumLock,
        key::Scroll_Lock => Key::ScrollLock,
        key::Print => Key::PrintScreen,
        key::Menu => Key::Menu,
        _ => return None,
    })
}

pub fn text(symbol: u32) -> Option<char> {
    Keysym::new(symbol).key_char().filter(|&character| is_text(character))
}

/// A dead key types nothing by itself, but is printed with its accent.
pub fn legend(symbol: u32) -> Option<char> {
    Some(match symbol {
        key::dead_grave => '`',
        key::dead_acute => '´',
        key::dead_circumflex => '^',
        key::dead_tilde => '~',
        key::dead_macron => '¯',
        key::dead_breve => '˘',
        key::dead_abovedot => '˙',
        key::dead_diaeresis => '¨',
        key::dead_abovering => '°',
        key::dead_doubleacute => '˝',
        key::dead_caron => 'ˇ',
        key::dead_cedilla => '¸',
        key::dead_ogonek => '˛',
        _ => return text(symbol),
    })
}
