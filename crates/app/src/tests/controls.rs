use skiffwick_core::snapshot::Phase;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{Action, Bindings, Button, InputEvent, Key, PadButton, PadId};

use super::driver::Driver;
use crate::Opening;

const CROSS: [&str; 5] = ["#####", "##.##", "#.S.#", "##.##", "#####"];

fn push(player: &mut Driver, pad: usize, buttons: &[PadButton]) {
    let pad = PadId(pad);
    player.send(
        buttons.iter().flat_map(|&it| [InputEvent::PadDown(pad, it), InputEvent::PadUp(pad, it)]),
    );
}

fn in_bindings(storage: &MemoryStorage) -> Driver {
    let mut player = Driver::at_title(storage);
    player.choose("Settings", "settings");
    player.choose("Keys and pad buttons", "bindings");
    player
}

#[test]
fn the_arrows_wasd_and_a_pad_all_steer() {
    let ways = [
        (Key::Up, 'W', PadButton::Up, (2, 1)),
        (Key::Left, 'A', PadButton::Left, (1, 2)),
        (Key::Down, 'S', PadButton::Down, (2, 3)),
        (Key::Right, 'D', PadButton::Right, (3, 2)),
    ];
    for (arrow, letter, button, cell) in ways {
        let letter = InputEvent::KeyDown(Key::Character(letter));
        for event in [InputEvent::KeyDown(arrow), letter, InputEvent::PadDown(PadId(3), button)] {
            let mut player = Driver::in_maze(&CROSS);
            player.send([event]);
            player.wait(30);
            assert_eq!(player.skiff_cell(0), cell, "{event:?}");
        }
    }
}

#[test]
fn a_pad_works_the_menus_and_pauses_play_when_it_is_pulled_out() {
    let mut player = Driver::open(Opening::Title);
    push(&mut player, 0, &[PadButton::Down, PadButton::South, PadButton::South, PadButton::Left]);
    assert_eq!(player.stage().phase(), Phase::UnderWay);
    player.send([InputEvent::PadDisconnected(PadId(0))]);
    assert_eq!(player.app.screen_name(), "paused");
    player.send([InputEvent::PadConnected(PadId(1))]);
    push(&mut player, 1, &[PadButton::Start]);
    assert_eq!(player.app.screen_name(), "play");
}

#[test]
fn a_rebound_key_and_button_steer_after_a_restart_and_the_old_ones_do_not() {
    let storage = MemoryStorage::default();
    let mut player = in_bindings(&storage);
    player.press(&[Key::Enter, Key::Character('U'), Key::Enter]);
    push(&mut player, 0, &[PadButton::LeftTrigger]);

    let sets_off = |event| {
        let mut player = Driver::at_title(&storage);
        player.begin_voyage();
        player.send([event]);
        player.stage().phase() == Phase::UnderWay
    };
    assert!(sets_off(InputEvent::KeyDown(Key::Character('U'))));
    assert!(sets_off(InputEvent::PadDown(PadId(0), PadButton::LeftTrigger)));
    assert!(!sets_off(InputEvent::KeyDown(Key::Up)));
    assert!(!sets_off(InputEvent::PadDown(PadId(0), PadButton::Up)));
}

#[test]
fn taking_another_actions_key_swaps_the_two() {
    let mut bindings = Bindings::default();
    assert_eq!(
        bindings.bind(Action::Ring, Button::Key(Key::Character('M'))),
        Ok(vec![Action::Mute])
    );
    assert_eq!(bindings.keys(Action::Ring), [Key::Character('M')]);
    assert_eq!(bindings.keys(Action::Mute), [Key::Space]);
}

#[test]
fn an_arrow_that_has_been_swapped_onto_mute_still_works_in_menus() {
    let storage = MemoryStorage::default();
    let mut player = in_bindings(&storage);
    player.press(&[Key::Down, Key::Enter, Key::Character('M')]);

    let mut player = Driver::at_title(&storage);
    player.press(&[Key::Down; 3]);
    player.confirm("modes");
    assert_eq!(player.app.notice(), Some("Sound off".into()));
}

#[test]
fn together_each_set_of_keys_or_pad_steers_its_own_skiff() {
    let moved_by = |steer: &dyn Fn(&mut Driver)| {
        let mut players = Driver::open(Opening::Title);
        players.send([InputEvent::PadConnected(PadId(0)), InputEvent::PadConnected(PadId(1))]);
        players.choose("More ways to play", "modes");
        players.choose("Together: the long night", "play");
        let starts = [0, 1].map(|player| players.skiff_cell(player));
        steer(&mut players);
        players.wait(20);
        [0, 1].map(|player| players.skiff_cell(player) != starts[usize::from(player)])
    };
    assert_eq!(moved_by(&|it| it.press(&[Key::Up, Key::Left])), [true, false]);
    assert_eq!(moved_by(&|it| it.write("wa")), [false, true]);
    assert_eq!(moved_by(&|it| push(it, 0, &[PadButton::Up, PadButton::Left])), [true, false]);
    assert_eq!(moved_by(&|it| push(it, 1, &[PadButton::Up, PadButton::Left])), [false, true]);
}
