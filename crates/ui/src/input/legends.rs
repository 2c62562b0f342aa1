//! What the player's keyboard layout prints on its keys.

use std::collections::BTreeMap;

use super::key::Key;

/// The legend of each key that a front end has named one for.
#[derive(Debug, Default)]
pub struct Legends(BTreeMap<Key, char>);

impl Legends {
    pub fn set(&mut self, key: Key, legend: char) {
        self.0.insert(key, upper_case(legend));
    }

    /// Until the layout is known, it is taken to be the US one.
    pub fn of(&self, key: Key) -> Option<char> {
        match key {
            Key::Character(place) => Some(self.0.get(&key).copied().unwrap_or(place)),
            _ => self.0.get(&key).copied(),
        }
    }

    /// A Latin letter works the shortcut that it reads as, wherever it is. Digits, and the keys of
    /// other scripts, go by their place.
    pub fn shortcut_letter(&self, key: Key) -> Option<char> {
        match (key, self.of(key)) {
            (Key::Keypad(digit), _) => char::from_digit(digit.into(), 10),
            (_, Some(letter)) if letter.is_ascii_alphabetic() => Some(letter),
            (Key::Character(digit @ '0'..='9'), _) => Some(digit),
            (Key::Character(place), _) if !self.0.values().any(|&legend| legend == place) => {
                Some(place)
            }
            _ => None,
        }
    }

    /// Whether the key could have typed this.
    pub fn types(&self, key: Key, typed: char) -> bool {
        match key {
            Key::Space => typed == ' ',
            _ => self.of(key).or(self.shortcut_letter(key)) == Some(upper_case(typed)),
        }
    }
}

/// A letter with no capital of its own, such as ß, stays as it is.
fn upper_case(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    if capital.len() == 1 { capital.next().unwrap_or(letter) } else { letter }
}
