//! The workshop and the district list through their real screens, and the synthesiser.

use anyhow::{Result, ensure};
use skiffwick_app::Opening;
use skiffwick_app::input::{InputEvent, Key, PointerButton, WHEEL_NOTCH};
use skiffwick_app::storage::{Folder, MemoryStorage, Storage};
use skiffwick_assets::mazes;
use skiffwick_assets::sound_bank::Tension;
use skiffwick_assets::voyage::DistrictId;
use skiffwick_audio::{Mixer, Music, SoundCommand};
use skiffwick_core::district::Ward;

use super::player::{Cost, HD, Player, timings};
use crate::mazes::Grid;
use crate::report::{Figure, Table};
use crate::samples::time;

pub fn features(table: &Table) -> Result<()> {
    for grid in [Grid::SMALL, Grid::LARGEST] {
        workshop(table, grid)?;
    }
    for files in [5, 500] {
        district_list(table, files)?;
    }
    menus(table)?;
    synthesiser(table)
}

fn note_frames(table: &Table, measure: &str, costs: &[Cost]) {
    let samples = timings(costs);
    let [median, worst] = [samples.median(), samples.worst()].map(Figure::milliseconds);
    table.note(measure, format_args!("{median} a frame, {worst} at worst"));
}

/// Also gives the time that the list took to open.
fn open_list(storage: &MemoryStorage) -> Result<(Player, f64)> {
    let mut player = Player::new(Opening::Title, storage.clone());
    player.go_to("modes", "More ways to play")?;
    let opening = player.go_to("districts", "Your districts")?;
    Ok((player, opening))
}

fn workshop(table: &Table, grid: Grid) -> Result<()> {
    let storage = MemoryStorage::default();
    storage.write(Folder::Districts, "grid.txt", grid.text().as_bytes())?;
    let (mut player, _) = open_list(&storage)?;
    player.go_to("districts dialog", "Grid")?;
    let opening = player.go_to("workshop", "Edit")?;
    table
        .note(format_args!("Opening a {grid} maze in the workshop"), Figure::milliseconds(opening));
    let saves = || -> Result<Vec<_>> {
        storage
            .list(Folder::Saves)?
            .iter()
            .map(|name| Ok(storage.read(Folder::Saves, name, usize::MAX)?))
            .collect()
    };
    let draft = saves()?;

    // Ten strokes of the mouse, side by side.
    let mut painting = Vec::new();
    for stroke in 0..10 {
        for step in 0..12 {
            let (x, y) = (HD.width * 2 / 5 + 10 * step, HD.height / 3 + 32 * stroke);
            player.input.push_back(InputEvent::PointerMoved { x, y });
            player
                .input
                .extend((step == 0).then_some(InputEvent::PointerDown(PointerButton::Primary)));
            player
                .input
                .extend((step == 11).then_some(InputEvent::PointerUp(PointerButton::Primary)));
            painting.push(player.frame());
        }
    }
    note_frames(table, "painting", &painting);
    note_frames(
        table,
        "while the draft is saved and the bot rates it",
        &[(); 60].map(|()| player.frame()),
    );
    ensure!(saves()? != draft, "the strokes changed nothing");
    let undoing = [(); 10].map(|()| {
        player.press(Key::Character('Z'));
        player.frame()
    });
    note_frames(table, "undoing a stroke", &undoing);
    Ok(())
}

fn district_list(table: &Table, files: usize) -> Result<()> {
    let storage = MemoryStorage::default();
    for number in 0..files {
        let district =
            DistrictId::all().cycle().nth(number).unwrap_or(DistrictId::FIRST).district();
        storage.write(
            Folder::Districts,
            &format!("{number}.json"),
            mazes::to_json(&district).as_bytes(),
        )?;
    }
    let (mut player, opening) = open_list(&storage)?;
    table.note(
        format_args!("Opening the district list with {files} files"),
        Figure::milliseconds(opening),
    );
    let scrolling = (0..files).map(|_| {
        // A notch on every frame.
        player.input.push_back(InputEvent::Wheel(-WHEEL_NOTCH));
        player.frame()
    });
    note_frames(table, "scrolling to its end", &scrolling.collect::<Vec<_>>());
    Ok(())
}

/// The tree is built in every frame, and laid out again only if it has changed.
fn menus(table: &Table) -> Result<()> {
    let mut player = Player::of(Opening::Title);
    player.frame();
    note_frames(table, "The title", &[(); 300].map(|()| player.frame()));
    table.note("Opening the settings", Figure::milliseconds(player.go_to("settings", "Settings")?));
    let stepping = [(); 100].map(|()| {
        player.press(Key::Down);
        player.frame()
    });
    note_frames(table, "going down them", &stepping);
    Ok(())
}

fn synthesiser(table: &Table) -> Result<()> {
    const SAMPLES_A_SECOND: u32 = 48_000;
    const SECONDS: u32 = 30;
    let mut mixer = Mixer::new(SAMPLES_A_SECOND);
    mixer.apply(SoundCommand::Volumes { music: 100, effects: 100 });
    mixer.apply(SoundCommand::Music(Music::District {
        ward: Ward::Harbour,
        lit_percent: 100,
        tension: Tension::GateRun,
    }));
    let mut hundredth = vec![0.0; 2 * SAMPLES_A_SECOND as usize / 100];
    let milliseconds = time(|| (0..100 * SECONDS).for_each(|_| mixer.fill(&mut hundredth)));
    ensure!(!mixer.is_silent(), "no music played");
    table.note(
        "The synthesiser, with every voice playing",
        Figure::cores(milliseconds / 1000.0 / f64::from(SECONDS)),
    );
    Ok(())
}
