//! Why a program stops short, and the exit status that says so.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use crate::terminal;

/// Why a program stops short.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// A file or a check is bad.
    Bad(String),
    /// The same, but the command has already printed what is wrong.
    Reported,
    /// The command line is wrong, or asks for a window where there can be none.
    Usage(String),
}

/// Prints a line of a command's result.
pub fn say(line: impl Display) -> Result<(), Failure> {
    terminal::say(line).map_err(|cause| Failure::Bad(format!("cannot print the result: {cause}")))
}

impl Failure {
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::Bad(format!("{}: {cause}", terminal::name_of(path)))
    }

    /// A file to write whose name would belie what is in it.
    pub fn wrong_ending(path: &Path, endings: &str) -> Self {
        Self::Usage(format!("{}: the name must end in {endings}", terminal::name_of(path)))
    }

    pub fn no_display(cause: impl Display) -> Self {
        let cause = cause.to_string().replace('\n', " ");
        Self::Usage(format!("cannot open a window on any display: {cause}"))
    }

    pub const fn status(&self) -> u8 {
        match self {
            Self::Bad(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        }
    }

    /// Prints the cause, and gives the status for `main` to return.
    pub fn report(&self) -> ExitCode {
        self.print();
        ExitCode::from(self.status())
    }

    /// Prints the cause and ends the program, for where `main` cannot be returned to.
    pub fn exit(&self) -> ! {
        self.print();
        std::process::exit(self.status().into())
    }

    fn print(&self) {
        if let Self::Bad(cause) | Self::Usage(cause) = self {
            terminal::warn(format_args!("error: {cause}"));
        }
    }
}
