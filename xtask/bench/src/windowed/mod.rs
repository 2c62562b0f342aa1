//! The real programs, and their peer njam, in windows under Xvfb.

mod gpu;
mod latency;
mod load;
mod start;

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use skiffwick_tests::{Profile, Program, Screen, Window, has_tools, wait_for};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, Rectangle};

pub use gpu::gpu;
pub use latency::latency;
pub use load::load;
pub use start::start;

const NJAM: &str = "/usr/games/njam";

/// An X server, and a home folder that no player's saves are in.
pub struct Rig {
    screen: Screen,
    home: TempDir,
}

impl Rig {
    fn new() -> Result<Self> {
        ensure!(has_tools(Screen::TOOLS), "this section needs Xvfb and xdotool");
        Ok(Self { screen: Screen::start(1920, 1080)?, home: TempDir::new()? })
    }

    fn ours(&self, program: Program, arguments: &str) -> Command {
        let mut command = Program::isolated(program.path(Profile::Release), self.home.path());
        command.args(arguments.split_whitespace());
        command
    }

    /// Nothing, if it is not installed.
    fn njam(&self) -> Option<Command> {
        let mut command = Program::isolated(Path::new(NJAM), self.home.path());
        command
            .arg("-w")
            .env("SDL_AUDIODRIVER", "dummy")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Path::new(NJAM).exists().then_some(command)
    }

    /// Starts a program, and returns with the time that its first frame took to arrive.
    fn first_frame(&self, command: &mut Command) -> Result<(Window<'_>, Duration)> {
        let start = Instant::now();
        let window = self.screen.open(command)?;
        wait_for("the first frame", || {
            // A frame is sent from the top, so this strip low down shows that nearly all has come.
            let size = self.screen.connection.get_geometry(window.id)?.reply()?;
            let strip =
                Rectangle { x: 0, y: (size.height * 7 / 8) as i16, width: size.width, height: 1 };
            Ok((!window.picture_of(strip)?.is_black()).then_some(()))
        })?;
        Ok((window, start.elapsed()))
    }

    /// Starts a program and gives it a second to settle.
    fn settled(&self, command: &mut Command) -> Result<Window<'_>> {
        let (window, _) = self.first_frame(command)?;
        sleep(Duration::from_secs(1));
        Ok(window)
    }
}
