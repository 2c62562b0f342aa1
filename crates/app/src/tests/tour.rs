//! A driver at each screen and dialog, filled with as much as it can hold.

use skiffwick_core::bots::BotKind;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_ui::input::{InputEvent, Key, PadButton, PadId};

use super::driver::{Driver, numbered};
use super::version_1::old_home;
use crate::almanac::Page;
use crate::saves::Edition;
use crate::{Abilities, AppConfig, Opening};
use skiffwick_assets::voyage::DistrictId;

/// A long-time player's files, with some that are broken.
fn home() -> MemoryStorage {
    let storage = old_home();
    let foreign = "XXXXXXX\nXA....X\nX.XXX.X\nX....BX\nXXXXXXX";
    for (file, text) in
        [("0-found.txt", foreign), ("1-broken.txt", "#S.?#"), ("2-cut-off.txt", "#S.H#.#")]
    {
        storage.write(Folder::Districts, file, text.as_bytes()).unwrap();
    }
    storage.write(Folder::Replays, "torn.skiffwick", b"Skiffwick replay").unwrap();
    storage
}

fn at(opening: Opening) -> Driver {
    let abilities = Abilities { fullscreen: true, quit: true, ..Abilities::default() };
    let mut player = Driver::launch(
        AppConfig { abilities, ..AppConfig::new(Opening::Title, 1, 1_800_000_000) },
        &home(),
    );
    player.app.context().change_settings(|it| *it = Default::default());
    player.app.open(opening);
    player.size = skiffwick_render::Size::new(640, 360);
    player
}

/// From the title, pressing these in turn.
fn after(labels: &[&str]) -> Driver {
    let mut player = at(Opening::Title);
    for label in labels {
        player.activate(label);
        (0..12).for_each(|_| player.send([]));
    }
    player
}

fn mode(labels: &[&str]) -> Driver {
    after(&[&["More ways to play"], labels].concat())
}

fn then(mut player: Driver, act: impl FnOnce(&mut Driver)) -> Driver {
    act(&mut player);
    player.wait(150);
    player
}

fn cleared(number: u8) -> Driver {
    then(at(Opening::Voyage(numbered(number))), |it| {
        it.app.context().change_settings(|it| it.unlimited_boats = true);
        it.press(&[Key::Character('R')]);
        it.play_like(BotKind::Sly);
    })
}

/// With every page met.
fn almanac(turns: usize) -> Driver {
    let mut player = at(Opening::Title);
    player.app.context().saves.change_progress(|it| it.met.extend(Page::all().map(Page::id)));
    player.activate("Almanac");
    then(player, |it| (0..turns).for_each(|_| it.activate("Chapter")))
}

/// A long night that is well under way, with every hook taken.
fn late_night() -> Driver {
    let mut player = at(Opening::Title);
    super::continuing::add_samples(&player.storage);
    player.app.context().sync_saves();
    player.activate("Continue");
    player.press(&[Key::Enter]);
    player
}

fn signing() -> Driver {
    then(cleared(1), |it| it.activate("End the run"))
}

/// Makes the driver for one stop of the tour.
pub type Arrive = fn() -> Driver;

pub const STOPS: &[(&str, Arrive)] = &[
    ("title", || then(at(Opening::Title), |_| {})),
    ("notice", || then(at(Opening::Title), |it| it.import(&[("typo.txt", b"#S.?#")]))),
    ("attract", || then(at(Opening::Title), |it| it.wait(24 * 60))),
    ("modes", || mode(&[])),
    ("map", || after(&["Voyage"])),
    ("map of a new player", || {
        then(Driver::in_mode("Together: the voyage", "map", &MemoryStorage::default()), |_| {})
    }),
    ("scores", || after(&["Scores"])),
    ("daily scores", || after(&["Scores", "Top ten", "Top ten", "Played on"])),
    ("settings", || after(&["Settings"])),
    ("bindings", || after(&["Settings", "Keys and pad buttons"])),
    ("swap", || {
        then(after(&["Settings", "Keys and pad buttons", "Ring a bell"]), |it| {
            it.press(&[Key::RightShift])
        })
    }),
    ("listening", || {
        let player = after(&["Settings", "Keys and pad buttons", "Full screen"]);
        then(player, |it| it.send([InputEvent::PadDown(PadId(0), PadButton::Start)]))
    }),
    ("play", || then(at(Opening::Voyage(numbered(1))), |_| {})),
    ("crossing", || then(mode(&["Crossing"]), |_| {})),
    ("two players", || then(mode(&["Together: the long night"]), |it| it.wait(120))),
    ("practice", || then(mode(&["Practice", "Set off"]), |_| {})),
    ("race", || then(mode(&["Echo"]), |it| it.press(&[Key::Enter]))),
    ("paused", || then(at(Opening::Voyage(numbered(1))), |it| it.press(&[Key::Escape]))),
    ("result", || cleared(1)),
    ("signing", signing),
    ("ending", || then(signing(), |it| it.press(&[Key::Enter]))),
    ("lost", || then(at(Opening::Voyage(numbered(5))), |it| it.play_like(BotKind::Random))),
    ("interlude", || then(cleared(17), |it| it.activate("Row on"))),
    ("festival", || {
        let mut player = cleared(48);
        player.app.context().saves.change_progress(|progress| {
            DistrictId::all().for_each(|it| {
                progress.records_mut(Edition::Usual).record_clear(it.id(), Default::default())
            })
        });
        then(player, |it| it.activate("End the run"))
    }),
    ("opening", || {
        then(Driver::at_title(&MemoryStorage::default()), |it| {
            it.activate("Voyage");
            it.wait(300)
        })
    }),
    ("side canal", || then(after(&["Voyage"]), |it| it.press(&[Key::Right; 16]))),
    ("almanac", || {
        then(at(Opening::Voyage(numbered(44))), |it| {
            it.press(&[Key::Escape]);
            it.activate("Almanac")
        })
    }),
    ("almanac creatures", || almanac(1)),
    ("almanac works", || almanac(2)),
    ("almanac goals", || almanac(3)),
    ("almanac charms", || almanac(4)),
    ("almanac weather", || almanac(5)),
    ("almanac boats", || almanac(6)),
    ("almanac townsfolk", || almanac(7)),
    ("almanac feats", || almanac(8)),
    ("long night", || after(&["The long night"])),
    ("locked boat", || after(&["The long night", "Tub"])),
    ("seed", || then(after(&["The long night", "Enter a seed"]), |it| it.write("123456"))),
    ("daily", || {
        then(after(&["Daily", "Set off"]), |it| {
            it.play_like(BotKind::Random);
            it.wait(150);
            it.activate("Leave");
        })
    }),
    ("charms", || then(late_night(), |it| it.win_night())),
    ("letting go", || {
        then(late_night(), |it| {
            it.win_night();
            it.press(&[Key::Enter])
        })
    }),
    ("canals", || {
        then(late_night(), |it| {
            it.win_night();
            it.activate("Take none")
        })
    }),
    ("late night", || then(late_night(), |_| {})),
    ("night paused", || then(late_night(), |it| it.press(&[Key::Escape]))),
    ("night lost", || then(late_night(), |it| it.play_like(BotKind::Random))),
    ("left runs", || {
        let mut player = late_night();
        player.app.open(Opening::Voyage(numbered(1)));
        player.press(&[Key::Left]);
        player.app.save();
        let abilities = Abilities { quit: true, ..Abilities::default() };
        let config = AppConfig { abilities, ..AppConfig::new(Opening::Title, 2, 1_800_000_000) };
        then(Driver::launch(config, &player.storage), |it| it.activate("Continue"))
    }),
    ("title with a run", || {
        then(late_night(), |it| {
            it.press(&[Key::Escape]);
            it.activate("Leave for now")
        })
    }),
    ("replays", || mode(&["Replays"])),
    ("replay", || then(mode(&["Replays"]), |it| it.press(&[Key::Enter]))),
    ("torn replay", || mode(&["Replays", "torn.skiffwick"])),
    ("viewer", || then(mode(&["Replays"]), |it| it.press(&[Key::Enter, Key::Enter]))),
    ("districts", || mode(&["Your districts"])),
    ("district", || then(mode(&["Your districts"]), |it| it.press(&[Key::Enter]))),
    ("delete", || mode(&["Your districts", "1-broken.txt", "Delete"])),
    ("legend", || {
        then(mode(&["Your districts"]), |it| {
            it.press(&[Key::Enter]);
            it.activate("Check the legend");
        })
    }),
    ("workshop", || then(after(&["Workshop"]), |_| {})),
    ("paints", || after(&["Workshop", "Paints and tools"])),
    ("creature paints", || after(&["Workshop", "Paints and tools", "Creatures"])),
    ("works paints", || after(&["Workshop", "Paints and tools", "Works"])),
    ("light paints", || after(&["Workshop", "Paints and tools", "Lights"])),
    ("goal paints", || after(&["Workshop", "Paints and tools", "Goals"])),
    ("set piece paints", || after(&["Workshop", "Paints and tools", "Set pieces"])),
    ("workshop with works", || then(after(&["Workshop"]), |it| it.write("w"))),
    ("workshop menu", || then(after(&["Workshop", "District and file"]), |_| {})),
    ("naming", || then(after(&["Workshop"]), |it| it.write("r"))),
];
