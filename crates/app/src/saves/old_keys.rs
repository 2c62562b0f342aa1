//! On X11, 0.1.0 stored a key by the symbol that the layout gave it. Now keys go by their place.

use skiffwick_formats::saves::settings::{Bindings, Key as StoredKey};
use skiffwick_ui::input::Key;

/// Gives each key the place at which `layout` has its symbol. One whose symbol is not there, as
/// under a Cyrillic layout, is taken to be a place already.
pub fn place(old: &Bindings, layout: &[(Key, char)]) -> Bindings {
    let find = |key: StoredKey| {
        let StoredKey::Character(symbol) = key else { return None };
        let places = layout.iter().filter_map(|&(key, legend)| match key {
            Key::Character(place) if legend.eq_ignore_ascii_case(&symbol) => Some(place),
            _ => None,
        });
        // A layout may have a symbol twice.
        places.min_by_key(|&place| place != symbol).map(StoredKey::Character)
    };
    let taken: Vec<_> = old.keys.values().flatten().filter_map(|&key| find(key)).collect();
    let placed = |&key: &StoredKey| find(key).or((!taken.contains(&key)).then_some(key));
    let keys =
        old.keys.iter().map(|(&action, keys)| (action, keys.iter().filter_map(placed).collect()));
    Bindings { keys: keys.collect(), pad: old.pad.clone(), keys_by_symbol: false }
}

#[cfg(test)]
mod tests {
    use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
    use skiffwick_ui::input::{Action, Button};

    use super::*;
    use crate::saves::Saves;

    const AZERTY: [(char, char); 5] = [('Q', 'a'), ('W', 'z'), ('A', 'q'), ('Z', 'w'), (';', 'm')];

    /// As 0.1.0 wrote it, with these symbols for Up and Down.
    fn old_settings(up: char, down: char) -> String {
        let keys =
            serde_json::json!({ "up": [{ "Character": up }], "down": [{ "Character": down }] });
        serde_json::json!({ "version": 1, "saved": { "bindings": { "keys": keys } } }).to_string()
    }

    fn old_storage(up: char, down: char) -> MemoryStorage {
        let storage = MemoryStorage::default();
        storage.write(Folder::Saves, "settings.json", old_settings(up, down).as_bytes()).unwrap();
        storage
    }

    fn open(storage: &MemoryStorage, layout: &[(char, char)]) -> Saves {
        let mut saves = Saves::open(Box::new(storage.clone()));
        let layout = layout.iter().map(|&(place, legend)| (Key::Character(place), legend));
        saves.place_old_keys(layout.collect());
        saves
    }

    fn actions(saves: &Saves, place: char) -> Vec<Action> {
        saves.settings().bindings.actions(Button::Key(Key::Character(place))).collect()
    }

    #[test]
    fn a_key_bound_under_azerty_stays_the_same_key_at_every_later_start() {
        let storage = old_storage('Z', 'M');
        for layout in [&AZERTY[..], &AZERTY, &[]] {
            let saves = open(&storage, layout);
            assert_eq!(actions(&saves, 'W'), [Action::Up]);
            assert_eq!(actions(&saves, ';'), [Action::Down]);
            // Defaults go by place, unless the player's own key is there.
            assert_eq!(actions(&saves, 'A'), [Action::SecondLeft]);
            assert_eq!(actions(&saves, 'M'), [Action::Mute]);
        }
    }

    #[test]
    fn keys_that_were_stored_by_place_stay_there() {
        let storage = old_storage('Z', 'M');
        for layout in [&[][..], &AZERTY] {
            assert_eq!(actions(&open(&storage, layout), 'Z'), [Action::Up]);
        }
    }

    #[test]
    fn keys_restored_with_no_window_are_placed_when_one_opens() {
        let storage = MemoryStorage::default();
        let mut saves = Saves::open(Box::new(storage.clone()));
        saves.restore_settings(old_settings('Z', 'M').as_bytes()).unwrap();
        let saves = open(&storage, &AZERTY);
        assert_eq!(actions(&saves, 'W'), [Action::Up]);
        assert_eq!(actions(&saves, 'M'), [Action::Mute]);
    }

    #[test]
    fn a_key_bound_since_is_never_moved() {
        let storage = old_storage('U', 'N');
        let key = Button::Key(Key::Character('Z'));
        Saves::open(Box::new(storage.clone()))
            .change_settings(move |settings| _ = settings.bindings.bind(Action::Left, key));
        assert_eq!(actions(&open(&storage, &AZERTY), 'Z'), [Action::Left]);
    }

    #[test]
    fn a_symbol_that_the_layout_lacks_keeps_its_place_if_that_is_free() {
        let russian = [('Z', 'я'), ('/', '.')];
        assert_eq!(actions(&open(&old_storage('.', 'Z'), &russian), 'Z'), [Action::Down]);
        assert_eq!(actions(&open(&old_storage('.', '/'), &russian), '/'), [Action::Up]);
    }
}
