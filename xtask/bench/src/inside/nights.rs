//! The long night: its frames, its cards, and leaving and continuing a run.

use anyhow::{Result, ensure};
use skiffwick_app::input::{InputEvent, Key};
use skiffwick_app::{App, AppConfig, Opening};
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::maze::Direction;
use skiffwick_formats::storage::MemoryStorage;

use super::player::Player;
use crate::report::{Figure, Table};
use crate::samples::{Samples, time};

const NIGHTS: u32 = 10;
const MOST_FRAMES: usize = (NIGHTS * 2 * 60 * TICKS_PER_SECOND) as usize;
/// Longer than a card ignores keys.
const READING_TICKS: u32 = TICKS_PER_SECOND;

/// The app's own bot saves nothing, so this one presses keys as a player would.
fn person(storage: &MemoryStorage) -> Player {
    let app = App::new(AppConfig::new(Opening::Title, 1, 0), Box::new(storage.clone()));
    Player { app, ..Player::of(Opening::Title) }
}

fn hold_keys(player: &mut Player, bot: &mut Bot) {
    let Some(command) = player.app.stage().map(|stage| bot.command(stage)) else { return };
    let arrows = [
        (Direction::Up, Key::Up),
        (Direction::Down, Key::Down),
        (Direction::Left, Key::Left),
        (Direction::Right, Key::Right),
    ];
    let steering = [command.fallback, command.held].into_iter().flatten();
    let wanted = steering.filter_map(|way| arrows.iter().find(|it| it.0 == way).map(|it| it.1));
    let event =
        |key, is_down| if is_down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) };
    player
        .input
        .extend(arrows.iter().filter(|it| !command.holds(it.0)).map(|it| event(it.1, false)));
    player.input.extend(wanted.map(InputEvent::KeyDown));
    player
        .input
        .extend([event(Key::Character('X'), command.shade), event(Key::Space, command.action)]);
}

pub fn nights(table: &Table) -> Result<()> {
    let storage = MemoryStorage::default();
    let mut player = person(&storage);
    player.go_to("settings", "Settings")?;
    player.go_to("settings", "Unlimited boats")?;
    player.press(Key::Escape);
    player.go_to("long-night", "The long night")?;
    player.go_to("play", "Set off")?;
    let [mut frames, mut endings, mut offers, mut openings] = [(); 4].map(|()| Vec::new());
    for night in 1..=NIGHTS {
        let mut bot = Bot::new(BotKind::Sly, 1);
        while player.app.screen_name() == "play" {
            ensure!(frames.len() < MOST_FRAMES, "the bot is stuck on night {night}");
            hold_keys(&mut player, &mut bot);
            frames.push(player.frame().milliseconds);
        }
        endings.extend(frames.pop());
        player.input.push_back(InputEvent::FocusLost);
        (0..READING_TICKS).for_each(|_| player.tick());
        offers.push(player.go_to("choosing-charm", "Row on")?);
        while player.app.screen_name() != "play" {
            player.press(Key::Enter);
            openings.push(player.frame().milliseconds);
        }
    }
    let minutes = frames.len() as u32 / TICKS_PER_SECOND / 60;
    let over = frames.iter().filter(|&&it| it > 8.0).count();
    table.note("Frames over 8 ms", format!("{over} of {}, in {minutes} minutes", frames.len()));
    let [frames, endings, offers, openings] =
        [frames, endings, offers, openings].map(Samples::from_iter);
    table.note(
        "The median frame, with the run kept every three seconds",
        Figure::milliseconds(frames.median()),
    );
    for (what, samples) in [
        ("The slowest frame in play", frames),
        ("The slowest end of a night, with saving", endings),
        ("The slowest offer to open", offers),
        ("The slowest night to open", openings),
    ] {
        table.note(what, Figure::milliseconds(samples.worst()));
    }

    player.app.save();
    let mut player = person(&storage);
    player.frame();
    let continuing = time(|| {
        player.press(Key::Enter);
        player.frame()
    });
    ensure!(player.app.stage().is_some(), "the run was not continued");
    table.note("Continuing that run, to its first frame", Figure::milliseconds(continuing));
    Ok(())
}
