use std::collections::BTreeSet;

use skiffwick_assets::art::SPRITES;
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::BotKind;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_ui::input::{InputEvent, Key};

use super::driver::{Driver, SHADE, numbered};
use super::version_1::old_home;
use crate::almanac::{Chapter, Page, Picture, feats};
use crate::{AppConfig, Opening};

/// What the almanac says, this many chapters on from the rules.
fn chapter(storage: &MemoryStorage, turns: usize) -> String {
    let mut reader = Driver::at_title(storage);
    reader.press(&[SHADE]);
    (0..turns).for_each(|_| reader.press(&[Key::Right]));
    reader.words()
}

#[test]
fn the_rules_are_two_presses_from_play_and_one_from_the_title_the_map_and_a_card() {
    let mut player = Driver::open(Opening::Voyage(numbered(23)));
    player.press(&[Key::Escape]);
    player.press(&[SHADE]);
    let words = player.words();
    assert!(words.contains("Pass a lever") && words.contains("Light and dark"), "{words}");

    let mut finisher = Driver::open(Opening::Voyage(DistrictId::FIRST));
    finisher.play_like(BotKind::Sly);
    finisher.wait(60);
    let mut chooser = Driver::at_title(&finisher.storage);
    chooser.choose("Voyage", "map");
    for mut player in [Driver::open(Opening::Title), chooser, finisher] {
        player.send([]);
        player.press(&[SHADE]);
        assert!(player.words().contains("Light and dark"));
    }
}

#[test]
fn a_page_opens_once_its_subject_is_met_by_the_player_and_not_by_a_bot() {
    let storage = MemoryStorage::default();
    let meeting = |bot| AppConfig { bot, ..AppConfig::new(Opening::Voyage(numbered(19)), 1, 0) };
    Driver::launch(meeting(Some(BotKind::Sly)), &storage);
    assert!(chapter(&storage, 1).contains("Still to meet: 11"));
    Driver::launch(meeting(None), &storage);
    let creatures = chapter(&storage, 1);
    assert!(creatures.contains("Catfish") && !creatures.contains("Swan"), "{creatures}");
}

#[test]
fn a_player_of_the_first_release_has_met_what_was_in_it() {
    assert!(chapter(&old_home(), 1).contains("Heron"));
}

#[test]
fn the_voyage_brings_in_every_page_and_each_has_its_picture() {
    let met = BTreeSet::from_iter(
        DistrictId::all().flat_map(|it| Vec::from_iter(Page::of(&it.district()).map(Page::id))),
    );
    for page in Page::all() {
        let is_of_a_district =
            [Chapter::Creatures, Chapter::Waters, Chapter::Goals].contains(&page.chapter());
        assert_eq!(met.contains(&page.id()), is_of_a_district, "{}", page.id());
        if let Picture::Sprite(name) = page.picture() {
            assert!(SPRITES.iter().any(|sprite| sprite.0 == name), "{name}");
        }
    }
}

#[test]
fn a_feat_is_announced_once_and_kept() {
    let mut player = Driver::open(Opening::Voyage(DistrictId::FIRST));
    player.play_like(BotKind::Sly);
    assert!(player.words().contains("Feat: First light"));
    assert!(!player.saved_progress().feats.contains("chandlers"));
    player.read_and_confirm();
    player.play_like(BotKind::Sly);
    assert!(!player.words().contains("First light"));
    assert!(chapter(&player.storage, 8).contains("First light · earned"));
    assert_eq!(BTreeSet::from_iter(feats().iter().map(|it| it.id)).len(), feats().len());
}

#[test]
fn shift_and_tab_go_back_through_a_menu_although_shift_is_a_shade_key() {
    let mut player = Driver::open(Opening::Title);
    player.go_to("Daily");
    player.send([InputEvent::KeyDown(Key::RightShift), InputEvent::KeyDown(Key::Tab)]);
    assert!(player.find("The long night").1.is_focused);
}
