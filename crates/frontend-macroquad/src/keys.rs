//! macroquad's names for keys, in ours.

use macroquad::input::KeyCode;
use skiffwick_app::input::Key;

pub fn translate(key: KeyCode) -> Key {
    let code = key as u16;
    let offset = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).contains(&code).then(|| (code - first as u16) as u8)
    };
    // A key that prints has the code of its character.
    let printed = u8::try_from(code).ok().filter(u8::is_ascii_graphic);
    (printed.map(|character| Key::Character(character.into())))
        .or(offset(KeyCode::F1, KeyCode::F24).map(|offset| Key::Function(offset + 1)))
        .or(offset(KeyCode::Kp0, KeyCode::Kp9).map(Key::Keypad))
        .unwrap_or(named(key))
}

fn named(key: KeyCode) -> Key {
    match key {
        KeyCode::World1 | KeyCode::World2 => Key::BESIDE_LEFT_SHIFT,
        KeyCode::KpAdd => Key::KeypadMark('+'),
        KeyCode::KpSubtract => Key::KeypadMark('-'),
        KeyCode::KpMultiply => Key::KeypadMark('*'),
        KeyCode::KpDivide => Key::KeypadMark('/'),
        KeyCode::KpDecimal => Key::KeypadMark('.'),
        KeyCode::KpEqual => Key::KeypadMark('='),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Pause => Key::Pause,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::LeftShift => Key::LeftShift,
        KeyCode::RightShift => Key::RightShift,
        KeyCode::LeftControl => Key::LeftControl,
        KeyCode::RightControl => Key::RightControl,
        KeyCode::LeftAlt => Key::LeftAlt,
        KeyCode::RightAlt => Key::RightAlt,
        KeyCode::CapsLock => Key::CapsLock,
        KeyCode::NumLock => Key::NumLock,
        KeyCode::ScrollLock => Key::ScrollLock,
        KeyCode::PrintScreen => Key::PrintScreen,
        KeyCode::Menu => Key::Menu,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_named_as_on_a_us_keyboard() {
        use KeyCode::*;
        let names =
            [A, Z, Key9, Slash, Space, F1, F24, Kp0, Kp9].map(|key| translate(key).to_string());
        assert_eq!(names, ["A", "Z", "9", "/", "Space", "F1", "F24", "Num 0", "Num 9"]);
        assert_eq!(translate(Unknown), Key::Other);
    }
}
