//! Learns a key's legend from what it types, where the system is not asked for the layout.

use std::collections::VecDeque;

use skiffwick_app::input::{InputEvent, Key};

/// Call it when a character is typed with neither Shift nor Alt, before its text is queued. If the
/// last event is the press that typed it, the legend goes in ahead of that.
pub fn learn_legend(queue: &mut VecDeque<InputEvent>, typed: char) {
    let legend = match u8::try_from(typed) {
        // With Ctrl, a letter types its number in the alphabet.
        Ok(number @ 1..=26) => char::from(b'a' + number - 1),
        _ => typed,
    };
    if let Some(&InputEvent::KeyDown(key @ Key::Character(_))) = queue.back()
        && !legend.is_control()
    {
        queue.insert(queue.len() - 1, InputEvent::Legend(key, legend));
    }
}

#[cfg(test)]
mod tests {
    use InputEvent::{KeyDown, Legend};

    use super::*;

    fn after(key: Key, typed: char) -> VecDeque<InputEvent> {
        let mut queue = VecDeque::from([KeyDown(key)]);
        learn_legend(&mut queue, typed);
        queue
    }

    #[test]
    fn the_legend_goes_ahead_of_the_press_even_with_ctrl_held() {
        let key = Key::Character('Y');
        assert_eq!(after(key, 'н'), [Legend(key, 'н'), KeyDown(key)]);
        assert_eq!(after(key, '\u{1a}'), [Legend(key, 'z'), KeyDown(key)]);
        assert_eq!(after(Key::Enter, '\r'), [KeyDown(Key::Enter)]);
    }
}
