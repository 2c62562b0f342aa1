//! Printing that never panics, which `println!` does when the reader of a pipe has gone.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::Failure;

/// Prints a line of a command's result.
///
/// A closed pipe is no failure: under `check *.json | head -1` the command carries on, so that its
/// exit status still covers every file.
pub fn say(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Bad(format!("cannot print the result: {cause}")))
        }
        _ => Ok(()),
    }
}

/// Prints a line that is not part of the result.
pub fn warn(line: impl Display) {
    aside(format_args!("{line}\n"));
}

fn aside(text: impl Display) {
    // If the error stream itself fails, there is nowhere left to say so.
    let _ = write!(io::stderr(), "{text}");
}

/// A count that rewrites itself on a terminal and is wiped when dropped. Pipes and files get none.
pub struct Progress {
    unit: &'static str,
    total: u32,
    /// `None` when nobody is watching.
    next_showing: Option<Instant>,
    columns_used: usize,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_millis(100);

    pub fn new(total: u32, unit: &'static str) -> Self {
        let next_showing = io::stderr().is_terminal().then(Instant::now);
        Self { unit, total, next_showing, columns_used: 0 }
    }

    pub fn show(&mut self, done: u32) {
        if self.next_showing.is_some_and(|due| Instant::now() >= due) {
            let line = format!("{done} of {} {}", self.total, self.unit);
            aside(format_args!("\r{line}"));
            self.columns_used = line.len();
            self.next_showing = Some(Instant::now() + Self::INTERVAL);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.columns_used > 0 {
            aside(format_args!("\r{:1$}\r", "", self.columns_used));
        }
    }
}

/// On Windows the programs ask for no console, so that play opens none. Started from a terminal,
/// they join that one and commands can print.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn attach() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: the call takes no pointer. With no terminal to join it fails and changes nothing.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
