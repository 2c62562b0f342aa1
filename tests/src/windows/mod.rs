//! Both programs in real windows, driven by real key and mouse events.

#[cfg(unix)]
mod ending;
mod input;
mod layouts;
mod pixels;
mod sound;
mod starting;
mod workshop;
#[cfg(target_os = "linux")]
mod x11_events;

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{Picture, Program, Screen, Window, has_tools, wait_for};

const WIDTH: u16 = 480;
const HEIGHT: u16 = 270;

/// Up and then right leads to lanterns.
#[rustfmt::skip]
const MAZE: [&str; 6] = [
    "###########",
    "###########",
    "#~~~~~~...#",
    "#~#######.#",
    "#S#######.#",
    "###########",
];

/// One program's turn at a test, with a screen and a home of its own.
struct Trial {
    program: Program,
    screen: Screen,
    home: TempDir,
}

impl Trial {
    fn new(program: Program, width: u16, height: u16) -> Result<Self> {
        let trial = Self { program, screen: Screen::start(width, height)?, home: TempDir::new()? };
        trial.write_maze(MAZE)?;
        Ok(trial)
    }

    fn write_maze(&self, rows: [&str; 6]) -> Result<()> {
        let district = serde_json::json!({ "version": 1, "hunters": [], "rows": rows });
        Ok(fs::write(self.home.path().join("maze.json"), district.to_string())?)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.program.command(self.home.path());
        command.args(arguments.split(' ')).args(["--size", &format!("{WIDTH}x{HEIGHT}")]);
        command
    }

    /// Opens the maze, with the skiff waiting at its start.
    fn play(&self) -> Result<Window<'_>> {
        let window =
            self.screen.open(&mut self.command("--maze maze.json --record run.skiffwick"))?;
        let picture = window.wait_to_see("play", is_playing)?;
        assert!(!has_lit_lanterns(&picture));
        Ok(window)
    }
}

fn with_each_program(test: impl Fn(&Trial) -> Result<()>) {
    with_each_program_on(WIDTH, HEIGHT, test);
}

/// On a screen of this size.
fn with_each_program_on(width: u16, height: u16, test: impl Fn(&Trial) -> Result<()>) {
    if has_tools(Screen::TOOLS) {
        for program in Program::BOTH {
            let outcome = Trial::new(program, width, height).and_then(|trial| test(&trial));
            outcome.unwrap_or_else(|cause| panic!("{}: {cause:#}", program.name()));
        }
    }
}

/// Keeps steering right. Return is pressed too, since a stall on a busy machine pauses play.
fn row_to_the_lanterns(window: &Window) -> Result<()> {
    wait_for("lit lanterns", || {
        window.screen.run("xdotool key Return Right")?;
        Ok(has_lit_lanterns(&window.picture()?).then_some(()))
    })
}

/// The status line's lettering is bright, unless the pause menu veils it.
fn is_playing(picture: &Picture) -> bool {
    let status_line = &picture.pixels[..picture.width * (picture.height() / 14)];
    status_line.iter().any(|&[red, green, _]| red > 200 && green > 190)
}

fn is_paused(picture: &Picture) -> bool {
    !picture.is_black() && !is_playing(picture)
}

/// Looks for the colour of lamplight on the right of the town.
fn has_lit_lanterns(picture: &Picture) -> bool {
    let rows = picture
        .pixels
        .chunks(picture.width)
        .take(picture.height() * 3 / 4)
        .skip(picture.height() / 4);
    let pixels = rows.flat_map(|row| &row[picture.width * 3 / 5..]);
    pixels.filter(|&&[red, _, blue]| red > 200 && blue < 120).count() > 20
}
