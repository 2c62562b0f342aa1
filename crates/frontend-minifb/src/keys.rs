//! minifb's names for keys, in ours.

use minifb::Key as Theirs;
use skiffwick_app::input::Key;

pub fn translate(key: Theirs) -> Key {
    let place_in = |first: Theirs, last: Theirs| {
        (first..=last).contains(&key).then(|| key as u8 - first as u8)
    };
    (place_in(Theirs::A, Theirs::Z).map(|place| Key::Character((b'A' + place).into())))
        .or(place_in(Theirs::Key0, Theirs::Key9).map(|place| Key::Character((b'0' + place).into())))
        .or(place_in(Theirs::F1, Theirs::F15).map(|place| Key::Function(place + 1)))
        .or(place_in(Theirs::NumPad0, Theirs::NumPad9).map(Key::Keypad))
        .unwrap_or(named(key))
}

fn named(key: Theirs) -> Key {
    match key {
        Theirs::Apostrophe => Key::Character('\''),
        Theirs::Backquote => Key::Character('`'),
        Theirs::Backslash => Key::Character('\\'),
        Theirs::Comma => Key::Character(','),
        Theirs::Equal => Key::Character('='),
        Theirs::LeftBracket => Key::Character('['),
        Theirs::Minus => Key::Character('-'),
        Theirs::Period => Key::Character('.'),
        Theirs::RightBracket => Key::Character(']'),
        Theirs::Semicolon => Key::Character(';'),
        Theirs::Slash => Key::Character('/'),
        Theirs::NumPadPlus => Key::KeypadMark('+'),
        Theirs::NumPadMinus => Key::KeypadMark('-'),
        Theirs::NumPadAsterisk => Key::KeypadMark('*'),
        Theirs::NumPadSlash => Key::KeypadMark('/'),
        Theirs::NumPadDot => Key::KeypadMark('.'),
        Theirs::Up => Key::Up,
        Theirs::Down => Key::Down,
        Theirs::Left => Key::Left,
        Theirs::Right => Key::Right,
        Theirs::Space => Key::Space,
        Theirs::Enter | Theirs::NumPadEnter => Key::Enter,
        Theirs::Escape => Key::Escape,
        Theirs::Backspace => Key::Backspace,
        Theirs::Tab => Key::Tab,
        Theirs::Pause => Key::Pause,
        Theirs::Insert => Key::Insert,
        Theirs::Delete => Key::Delete,
        Theirs::Home => Key::Home,
        Theirs::End => Key::End,
        Theirs::PageUp => Key::PageUp,
        Theirs::PageDown => Key::PageDown,
        Theirs::LeftShift => Key::LeftShift,
        Theirs::RightShift => Key::RightShift,
        Theirs::LeftCtrl => Key::LeftControl,
        Theirs::RightCtrl => Key::RightControl,
        Theirs::LeftAlt => Key::LeftAlt,
        Theirs::RightAlt => Key::RightAlt,
        Theirs::CapsLock => Key::CapsLock,
        Theirs::NumLock => Key::NumLock,
        Theirs::ScrollLock => Key::ScrollLock,
        Theirs::Menu => Key::Menu,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_of_keys_is_translated_from_end_to_end() {
        let names = |keys: [Theirs; 2]| keys.map(|key| translate(key).to_string());
        assert_eq!(names([Theirs::A, Theirs::Z]), ["A", "Z"]);
        assert_eq!(names([Theirs::Key0, Theirs::Key9]), ["0", "9"]);
        assert_eq!(names([Theirs::F1, Theirs::F15]), ["F1", "F15"]);
        assert_eq!(names([Theirs::NumPad0, Theirs::NumPad9]), ["Num 0", "Num 9"]);
        assert_eq!(translate(Theirs::LeftSuper), Key::Other);
    }
}
