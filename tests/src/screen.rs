//! An X server of our own, with no monitor.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConnectionExt, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MapState,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::Running;

/// Well clear of a desktop's own displays. The first that is free is taken.
const DISPLAYS: Range<u32> = 110..200;

pub struct Screen {
    pub connection: RustConnection,
    pub(crate) display: String,
    server: Running,
}

impl Screen {
    pub const TOOLS: &[&str] = &["Xvfb", "xdotool"];

    pub fn start(width: u16, height: u16) -> Result<Self> {
        for number in DISPLAYS {
            let display = format!(":{number}");
            let mut server = Running::start(
                Command::new("Xvfb")
                    .args([&display, "-displayfd", "1", "-nolisten", "tcp", "-noreset"])
                    .args(["-screen", "0", &format!("{width}x{height}x24")])
                    .stdout(Stdio::piped())
                    .stderr(Stdio::null()),
            )?;
            // It prints its number when it is ready, and ends at once if the display is taken.
            let output = server.0.stdout.as_mut().context("Xvfb has no output")?;
            if BufReader::new(output).read_line(&mut String::new())? > 0 {
                let (connection, _) = RustConnection::connect(Some(&display))?;
                let screen = Self { connection, display, server };
                // Or focus would follow the pointer, and a new window would lose it before it gained it.
                screen.set_focus(x11rb::NONE)?;
                return Ok(screen);
            }
        }
        anyhow::bail!("Xvfb would not start on any display")
    }

    pub fn server_id(&self) -> u32 {
        self.server.0.id()
    }

    pub fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    pub(crate) fn visible_windows(&self) -> Result<Vec<u32>> {
        let mut windows = self.connection.query_tree(self.root())?.reply()?.children;
        windows.retain(|&id| {
            let attributes = self
                .connection
                .get_window_attributes(id)
                .ok()
                .and_then(|cookie| cookie.reply().ok());
            attributes.is_some_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        });
        Ok(windows)
    }

    /// Gives the keyboard to a window, or with [`x11rb::NONE`] to nobody.
    pub fn set_focus(&self, window: u32) -> Result<()> {
        Ok(self
            .connection
            .set_input_focus(InputFocus::NONE, window, x11rb::CURRENT_TIME)?
            .check()?)
    }

    /// Taps keys by their codes: `50+27 44` is 27 with 50 held, and then 44. xdotool would not do,
    /// since it goes to the first layout for each key.
    pub fn tap(&self, chords: &str) -> Result<()> {
        for chord in chords.split(' ') {
            let presses = chord.split('+').map(|code| (KEY_PRESS_EVENT, code));
            let releases = chord.rsplit('+').map(|code| (KEY_RELEASE_EVENT, code));
            for (kind, code) in presses.chain(releases) {
                self.connection
                    .xtest_fake_input(kind, code.parse()?, 0, self.root(), 0, 0, 0)?
                    .check()?;
            }
        }
        Ok(())
    }

    /// Runs a line such as `xdotool key Left` on this display.
    pub fn run(&self, line: &str) -> Result<()> {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap_or_default());
        let status = command.args(words).env("DISPLAY", &self.display).status()?;
        ensure!(status.success(), "{line}: {status}");
        Ok(())
    }
}
