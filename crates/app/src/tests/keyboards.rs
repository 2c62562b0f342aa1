//! Keyboard layouts, rebinding, typing names, the mouse, and languages.

use skiffwick_core::bots::BotKind;
use skiffwick_core::maze::{Cell, Tile};
use skiffwick_core::rng::Rng;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_render::Size;
use skiffwick_text::Language;
use skiffwick_ui::input::{
    Action, Bindings, Button, InputEvent, Key, PadButton, PadId, WHEEL_NOTCH,
};

use super::driver::{Driver, numbered};
use crate::saves::Table;
use crate::{AppConfig, Opening};

impl Driver {
    fn set_layout(&mut self, legends: &[(char, char)]) {
        self.send(
            legends
                .iter()
                .map(|&(place, legend)| InputEvent::Legend(Key::Character(place), legend)),
        );
    }

    fn listening_for(action: &str) -> Self {
        let mut player = Self::at_title(&MemoryStorage::default());
        player.choose("Settings", "settings");
        player.choose("Keys and pad buttons", "bindings");
        player.choose(action, "listening");
        player
    }

    /// At the name box, after a short row.
    fn signing(storage: &MemoryStorage, seed: u64, held: Option<char>) -> Self {
        let mut player = Self::launch(AppConfig::new(Opening::Title, seed, 0), storage);
        player.import(&[("canal.txt", b"#S...#")]);
        player.send([InputEvent::KeyDown(held.map_or(Key::Right, Key::Character))]);
        player.wait(500);
        assert_eq!(player.app.screen_name(), "signing");
        player
    }

    fn names(&self) -> Vec<String> {
        let mut names =
            Vec::from_iter(self.saved_records().table(Table::Own, 0).map(|it| it.name.clone()));
        names.sort();
        names
    }
}

#[test]
fn prompts_show_what_is_printed_on_the_key() {
    let mut player = Driver::open(Opening::Voyage(numbered(3)));
    player.set_layout(&[('X', 'ч'), ('C', 'с')]);
    player.wait(250);
    assert!(player.words().contains("Ч shades · С candle"), "{}", player.words());
}

#[test]
fn shortcuts_go_by_latin_letter_and_otherwise_by_place() {
    let german = (&[('Y', 'z'), ('Z', 'y')], 'Y', 'Z');
    let russian = (&[('Y', 'н'), ('Z', 'я')], 'Z', 'Y');
    for (layout, undo, redo) in [german, russian] {
        let mut maker = Driver::in_workshop(&MemoryStorage::default());
        maker.set_layout(layout);
        maker.press(&[Key::Space]);
        maker.send([InputEvent::KeyDown(Key::LeftControl)]);
        for (key, tile) in [(undo, Tile::Quay), (redo, Tile::Lantern)] {
            maker.press(&[Key::Character(key)]);
            assert_eq!(maker.draft().maze.tile(Cell::new(10, 6)), tile);
        }
    }
}

#[test]
fn esc_cancels_the_prompt_and_so_does_waiting() {
    let mut player = Driver::listening_for("Steer up");
    player.press(&[Key::Escape]);
    assert_eq!(player.app.screen_name(), "bindings");
    player.confirm("listening");
    assert!(!player.app.is_still(), "or a front end would sleep, and the time never run out");
    player.wait(400);
    assert_eq!(
        (player.app.screen_name(), &player.app.settings().bindings),
        ("bindings", &Bindings::default())
    );
}

#[test]
fn a_swap_is_shown_and_a_refusal_says_why() {
    let mut player = Driver::listening_for("Ring a bell");
    player.press(&[Key::Other]);
    assert!(player.words().contains("cannot be bound"));
    player.press(&[Key::Character('M')]);
    assert!(player.words().contains("“Mute” is now on: Space"), "{}", player.words());
    assert!(!player.app.settings().muted);

    player.choose("Row again, while play holds", "listening");
    player.send([InputEvent::PadDown(PadId(0), PadButton::Start)]);
    assert!(player.words().contains("leave “Pause” with no button"));
}

#[test]
fn no_rebinding_leaves_an_action_without_a_button_or_locks_the_menus() {
    use PadButton::*;
    let keys = "WASDXCMPRZ".chars().map(Key::Character).chain([
        Key::Up,
        Key::Down,
        Key::Enter,
        Key::Escape,
        Key::Space,
    ]);
    let pad = [Up, Down, Left, Right, South, East, West, North, Select, Start, LeftTrigger];
    let buttons: Vec<Button> = keys.map(Button::Key).chain(pad.map(Button::Pad)).collect();
    let (actions, mut rng) = (Vec::from_iter(Action::all()), Rng::new(4));
    for _ in 0..40 {
        let mut bindings = Bindings::default();
        for _ in 0..30 {
            _ = bindings.bind(*rng.pick(&actions).unwrap(), *rng.pick(&buttons).unwrap());
        }
        for &action in &actions {
            assert!(!bindings.keys(action).is_empty());
            assert!(action == Action::Back || !bindings.keys(action).contains(&Key::Escape));
            assert!(bindings.pad_button(action).is_some() || !action.is_essential());
        }

        let bound = |action| bindings.pad_button(action).unwrap();
        let mut player = Driver::open(Opening::Title);
        let saved = bindings.clone();
        player.app.context().change_settings(move |it| it.bindings = saved.clone());
        player.press(&[Key::Up, Key::Enter]);
        assert_eq!(player.app.screen_name(), "settings");
        player.press(&[Key::Escape]);
        for (ways, screen) in
            [([South, bound(Action::Confirm)], "settings"), ([East, bound(Action::Back)], "title")]
        {
            let works = ways.into_iter().any(|button| {
                player.send([
                    InputEvent::PadDown(PadId(0), button),
                    InputEvent::PadUp(PadId(0), button),
                ]);
                player.app.screen_name() == screen
            });
            assert!(works, "{bindings:?}");
        }
    }
}

#[test]
fn a_key_that_is_still_held_types_nothing() {
    let mut player = Driver::signing(&MemoryStorage::default(), 1, Some('D'));
    let held = Key::Character('D');
    player.send([InputEvent::KeyDown(held), InputEvent::Text('d')].repeat(6));
    player.send([InputEvent::KeyUp(held)]);
    player.write("Idd");
    player.confirm("ending");
    assert_eq!(player.names(), ["Idd"]);
}

#[test]
fn space_and_backspace_type_whatever_they_are_bound_to() {
    let mut player = Driver::signing(&MemoryStorage::default(), 1, None);
    player.app.context().change_settings(|settings| {
        settings.bindings.bind(Action::Confirm, Button::Key(Key::Space)).unwrap();
        settings.bindings.bind(Action::Back, Button::Key(Key::Backspace)).unwrap();
    });
    player.write("Иван m");
    player.press(&[Key::Backspace]);
    player.write("Ω水");
    player.confirm("ending");
    assert_eq!(player.names(), ["Иван Ω水"]);
}

#[test]
fn a_blank_name_is_not_the_last_players() {
    let storage = MemoryStorage::default();
    let mut first = Driver::signing(&storage, 1, None);
    first.write("Ada");
    first.confirm("ending");
    let mut second = Driver::signing(&storage, 2, None);
    second.press(&[Key::Backspace; 3]);
    second.confirm("ending");
    assert_eq!(second.names(), ["Ada", "Lamplighter"]);
}

#[test]
fn a_double_click_does_not_pass_through_a_dialog() {
    let mut maker =
        Driver { size: Size::new(1280, 720), ..Driver::in_workshop(&MemoryStorage::default()) };
    maker.press(&[Key::Space]);
    maker.write("7r");
    let (cancel, before) = (maker.place_of("Cancel"), maker.draft());
    maker.click(cancel);
    maker.wait(8);
    maker.click(cancel);
    assert_eq!(maker.draft(), before);
    maker.click(cancel);
    assert_ne!(maker.draft(), before, "a later click paints");
}

#[test]
fn scrolling_goes_by_distance() {
    let scrolled = |events: usize| {
        let mut player = Driver { size: Size::new(1280, 720), ..Driver::open(Opening::Title) };
        player.choose("Settings", "settings");
        let before = player.place_of("Music").1;
        player.send(vec![InputEvent::Wheel(-WHEEL_NOTCH / events as i32); events]);
        before - player.place_of("Music").1
    };
    assert!(scrolled(1) > 40 && scrolled(1).abs_diff(scrolled(20)) <= 1);
}

#[test]
fn a_direction_that_is_held_while_resuming_steers() {
    let mut player = Driver::in_maze(&["#.~~~~~S~~~~~~~~~~~~.#"]);
    player.press(&[Key::Right, Key::Escape]);
    player.send([InputEvent::KeyDown(Key::Left)]);
    player.press(&[Key::Escape]);
    player.wait(30);
    assert!(player.skiff_cell(0).0 < 7);
}

#[test]
fn mute_is_saved_but_the_option_is_not() {
    let storage = MemoryStorage::default();
    let quiet =
        Driver::launch(AppConfig { muted: true, ..AppConfig::new(Opening::Title, 1, 0) }, &storage);
    assert!(!quiet.app.settings().muted);
    Driver::at_title(&storage).write("m");
    assert!(Driver::at_title(&storage).app.settings().muted);
}

#[test]
fn the_option_goes_before_the_setting_and_that_before_the_system() {
    let storage = MemoryStorage::default();
    let start = |option: Option<&str>| {
        let (language, system_language) =
            (option.and_then(Language::from_tag), Language::best_for(["ja_JP", "pt_PT.UTF-8"]));
        Driver::launch(
            AppConfig { language, system_language, ..AppConfig::new(Opening::Title, 1, 0) },
            &storage,
        )
    };
    let tag = |it: &Driver| it.app.translator().language().tag();
    let mut player = start(None);
    assert_eq!(tag(&player), "pt-BR");
    player.press(&[Key::Up, Key::Enter, Key::Right]);
    assert!(player.words().contains("Language English"));
    assert_eq!([None, Some("uk"), None].map(|it| tag(&start(it))), ["en", "uk", "en"]);
}

#[test]
fn what_is_stored_is_the_same_in_every_language() {
    let storage = MemoryStorage::default();
    let config = AppConfig {
        language: Language::from_tag("ru"),
        ..AppConfig::new(Opening::Voyage(numbered(1)), 1, 0)
    };
    Driver::launch(config, &storage).play_like(BotKind::Sly);
    let mut reader = Driver::at_title(&storage);
    reader.choose("Scores", "scores");
    assert!(reader.words().contains("Wick Lane"));
}
