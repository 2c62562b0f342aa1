//! All printing. No file name or other player's text can send commands to the terminal through
//! here, and nothing panics, as `println!` does when the reader of a pipe has gone.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Prints a line of a command's result.
///
/// A closed pipe is no failure: under `check *.json | head -1` the command carries on, so that its
/// exit status still covers every file.
pub fn say(line: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", escaped(&line.to_string())) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause),
        _ => Ok(()),
    }
}

/// Prints a line that is not part of the result.
pub fn warn(line: impl Display) {
    aside(format_args!("{}\n", escaped(&line.to_string())));
}

/// A path as part of one line.
pub fn name_of(path: &Path) -> String {
    path.display().to_string().replace('\n', "\\n")
}

/// Writes control characters, apart from line breaks, as JSON does. So JSON stays valid too.
fn escaped(text: &str) -> impl Display {
    let is_unsafe = |symbol: char| {
        let turns_text_round = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        (symbol.is_control() && symbol != '\n') || turns_text_round
    };
    fmt::from_fn(move |out| {
        text.chars().try_for_each(|symbol| match is_unsafe(symbol) {
            true => write!(out, "\\u{:04x}", u32::from(symbol)),
            false => write!(out, "{symbol}"),
        })
    })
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
