//! Converts bindings to and from their stored form. Neither crate may know the other's types.

use skiffwick_formats::saves::settings as stored;
use skiffwick_ui::input as live;

/// Declares a function each way between two enums that have the same variants, but for any
/// after `except`, which are never stored.
macro_rules! conversions {
    (
        $to_file:ident, $from_file:ident, $name:ident: $($variant:ident $(($field:ident))?),*
        $(; except $unstored:ident)?
    ) => {
        fn $to_file(value: live::$name) -> Option<stored::$name> {
            match value {
                $(live::$name::$variant $(($field))? => Some(stored::$name::$variant $(($field))?),)*
                $(live::$name::$unstored => None,)?
            }
        }

        fn $from_file(value: stored::$name) -> live::$name {
            match value {
                $(stored::$name::$variant $(($field))? => live::$name::$variant $(($field))?,)*
            }
        }
    };
}

conversions! { action_to_file, action_from_file, Action:
    Up, Down, Left, Right, Ring,
    SecondUp, SecondDown, SecondLeft, SecondRight, SecondRing,
    Confirm, Back, Pause, Rewind, Slower, Faster, ShowIntents, Mute, Fullscreen,
    Shade, Candle, SecondShade, SecondCandle, Retry
}

conversions! { key_to_file, key_from_file, Key:
    Character(character), Function(number), Keypad(digit), KeypadMark(mark),
    Up, Down, Left, Right, Space, Enter, Escape, Backspace, Tab, Pause,
    Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    CapsLock, NumLock, ScrollLock, PrintScreen, Menu; except Other
}

conversions! { button_to_file, button_from_file, PadButton:
    Up, Down, Left, Right, South, East, West, North,
    LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start
}

pub fn bindings_to_file(bindings: &live::Bindings) -> stored::Bindings {
    let mut file = stored::Bindings::default();
    for (&action, keys) in &bindings.changed_keys {
        let keys = keys.iter().copied().filter_map(key_to_file).collect();
        file.keys.extend(action_to_file(action).map(|action| (action, keys)));
    }
    for (&action, button) in &bindings.changed_pad_buttons {
        let button = button.and_then(button_to_file);
        file.pad.extend(action_to_file(action).map(|action| (action, button)));
    }
    file
}

pub fn bindings_from_file(file: &stored::Bindings) -> live::Bindings {
    let mut bindings = live::Bindings::default();
    // An action whose only key was damaged goes back to its default.
    for (&action, keys) in file.keys.iter().filter(|(_, keys)| !keys.is_empty()) {
        let keys = keys.iter().copied().map(key_from_file).collect();
        bindings.changed_keys.insert(action_from_file(action), keys);
    }
    for (&action, button) in &file.pad {
        bindings.changed_pad_buttons.insert(action_from_file(action), button.map(button_from_file));
    }
    bindings.resolve_clashes();
    bindings
}
