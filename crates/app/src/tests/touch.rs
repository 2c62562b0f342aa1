//! Playing, and working the menus and the workshop, with fingers.

use skiffwick_core::maze::Tile;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_render::Size;
use skiffwick_ui::input::TouchPhase::{self, Began, Cancelled, Ended, Moved};
use skiffwick_ui::input::{InputEvent, Key, PadId};

use super::driver::Driver;
use crate::{Abilities, AppConfig, Opening};

const UPRIGHT: Size = Size::new(360, 640);
const OPEN_WATER: (i32, i32) = (100, 300);
/// Longer than a double tap.
const A_MOMENT: u32 = 40;

impl Driver {
    fn on_phone() -> Self {
        let abilities = Abilities { touch: true, ..Abilities::default() };
        let config = AppConfig { abilities, ..AppConfig::new(Opening::Title, 1, 0) };
        Self { size: UPRIGHT, ..Self::launch(config, &MemoryStorage::default()) }
    }

    /// In a long canal, with a bell on board.
    fn rowing_by_touch() -> Self {
        let mut player =
            Self { size: UPRIGHT, ..Self::in_maze(&["#SB~~~~~~~~~~~~~~~~~~~~~~~~~~.#"]) };
        player.send([]);
        player.drag(&[OPEN_WATER, (150, 300)]);
        player.wait(30);
        assert_eq!(player.skiff(0).bells, 1);
        player
    }

    fn finger(&mut self, finger: u64, phase: TouchPhase, (x, y): (i32, i32)) {
        self.send([InputEvent::Touch { finger, phase, x, y }]);
    }

    fn drag(&mut self, points: &[(i32, i32)]) {
        self.finger(0, Began, points[0]);
        points[1..].iter().for_each(|&point| self.finger(0, Moved, point));
        self.finger(0, Ended, points[points.len() - 1]);
    }

    #[track_caller]
    fn tap(&mut self, label: &str) {
        let at = self.place_of(label);
        self.drag(&[at]);
        self.wait(A_MOMENT);
    }
}

#[test]
fn two_thumbs_steer_shade_and_ring_at_once() {
    let mut player = Driver::rowing_by_touch();
    let (shade, bell) = (player.place_of("Shade the lamp (hold)"), player.place_of("Ring a bell"));
    let furthest = player.skiff_cell(0).0;
    player.finger(1, Began, OPEN_WATER);
    player.finger(2, Began, shade);
    player.finger(1, Moved, (40, 300));
    player.finger(3, Began, bell);
    player.wait(20);
    assert_eq!((player.skiff(0).shaded, player.skiff(0).bells), (true, 0));
    assert!(player.skiff_cell(0).0 < furthest);
    player.finger(2, Ended, shade);
    assert!(!player.skiff(0).shaded);
}

#[test]
fn one_thumb_taps_the_shade_down_and_up_and_sets_a_candle() {
    let mut player = Driver::rowing_by_touch();
    player.tap("Shade the lamp (hold)");
    assert!(player.skiff(0).shaded);
    player.tap("Shade the lamp (hold)");
    player.tap("Set a candle");
    assert_eq!(
        (player.skiff(0).shaded, player.skiff(0).candles, player.skiff(0).bells),
        (false, 0, 1)
    );
}

#[test]
fn a_tap_on_the_town_rings_and_a_cancelled_touch_does_nothing() {
    let mut player = Driver::rowing_by_touch();
    for (last, bells) in [(Cancelled, 1), (Ended, 0)] {
        [Began, last].into_iter().for_each(|phase| player.finger(0, phase, OPEN_WATER));
        assert_eq!(player.skiff(0).bells, bells);
    }
    let pause = player.place_of("Pause");
    [Began, Cancelled].into_iter().for_each(|phase| player.finger(0, phase, pause));
    assert_eq!(player.app.screen_name(), "play");
}

#[test]
fn a_practice_button_does_not_ring() {
    let mut player = Driver::on_phone();
    player.import(&[("canal.txt", b"#SB~~~~~~~~~~~~~~~~~~~~~~~~~~.#")]);
    player.send([InputEvent::Back, InputEvent::Back]);
    for label in ["More ways to play", "Your districts", "Canal", "Practise"] {
        (0..3).for_each(|_| player.send([]));
        player.activate(label);
    }
    player.drag(&[OPEN_WATER, (150, 300)]);
    player.wait(30);
    player.tap("Slower");
    assert!(player.words().contains("75%"));
    assert_eq!(player.skiff(0).bells, 1);
}

#[test]
fn a_list_follows_the_finger_and_glides_on_and_no_row_is_pressed() {
    let mut player = Driver::on_phone();
    player.tap("Settings");
    let (before, (x, y)) = (player.app.settings().clone(), player.place_of("High contrast"));
    let music = player.place_of("Music").1;
    player.finger(0, Began, (x, y));
    player.finger(0, Moved, (x, y - 30));
    assert_eq!(player.place_of("Music").1, music - 30);
    player.finger(0, Ended, (x, y - 30));
    player.wait(5);
    assert!(player.place_of("Music").1 < music - 40);
    assert_eq!(*player.app.settings(), before);
}

#[test]
fn a_slider_and_the_replay_bar_are_dragged() {
    let mut player = Driver::on_phone();
    player.tap("Settings");
    let (x, y) = player.place_of("Music");
    player.drag(&[(x + 40, y), (x + 20, y), (0, y + 5)]);
    assert_eq!(player.app.settings().music_volume, 0);

    let mut player = Driver::rowing_by_touch();
    player.wait(600);
    player.tap("Sign");
    player.tap("Watch the replay");
    let (x, y) = player.place_of("Position in the replay");
    player.drag(&[(x, y), (x + 20, y), (400, y)]);
    player.wait(1);
    assert!(player.app.is_still(), "it stops at the end");
}

#[test]
fn turning_the_phone_pauses_and_back_pauses_and_then_leaves() {
    let mut player = Driver::rowing_by_touch();
    player.size = Size::new(640, 360);
    player.send([]);
    assert_eq!(player.app.screen_name(), "paused");
    player.tap("Row on");
    for screen in ["paused", "title"] {
        assert!(player.app.can_go_back());
        player.send([InputEvent::Back]);
        assert_eq!(player.app.screen_name(), screen);
    }
    assert!(!player.app.can_go_back());
}

#[test]
fn a_phone_hears_of_no_keys_and_needs_a_pad_for_two_players() {
    let mut player = Driver::on_phone();
    player.wait(25 * 60);
    assert!(player.words().contains("tap"));
    player.drag(&[OPEN_WATER]);
    player.wait(A_MOMENT);
    player.tap("More ways to play");
    player.tap("Together: the long night");
    assert_eq!(player.app.screen_name(), "modes");
    player.send([InputEvent::PadConnected(PadId(0))]);
    player.tap("Together: the long night");
    assert_eq!(player.app.screen_name(), "play");
}

#[test]
fn one_finger_paints_and_two_move_the_map_without_painting() {
    let mut maker = Driver::on_phone();
    maker.tap("Workshop");
    let lanterns = |maker: &mut Driver| Vec::from_iter(maker.draft().maze.find(Tile::Lantern));
    let (x, y) = maker.place_of("Map");
    let stroke = [(x - 30, y), (x + 30, y)];
    maker.drag(&stroke);
    let (whole, painted) = (lanterns(&mut maker), maker.draft());
    maker.tap("Undo");
    let bare = lanterns(&mut maker);

    maker.finger(1, Began, (x - 20, y));
    maker.finger(2, Began, (x + 20, y));
    for reach in [30, 45, 70] {
        maker.finger(1, Moved, (x - reach, y));
        maker.finger(2, Moved, (x + reach, y));
    }
    [1, 2].into_iter().for_each(|finger| maker.finger(finger, Ended, (x, y)));
    assert_eq!(lanterns(&mut maker), bare);
    assert!(maker.find("Redo").1.is_enabled);

    maker.drag(&stroke);
    let zoomed = lanterns(&mut maker);
    assert!(bare.len() < zoomed.len() && zoomed.len() < whole.len(), "cells are larger now");
    maker.tap("Erase");
    maker.drag(&stroke);
    assert_eq!(lanterns(&mut maker), bare);
    assert_ne!(maker.draft(), painted);

    maker.tap("District and file");
    maker.tap("Save");
    maker.send([InputEvent::ClearText, InputEvent::Text('Я')]);
    maker.press(&[Key::Enter]);
    assert_eq!((maker.draft().name.as_str(), maker.files().len()), ("Я", 1));
}
