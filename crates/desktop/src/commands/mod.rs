//! The commands that need no display.

mod check;
mod convert;

use clap::Subcommand;

use crate::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Find the problems of mazes
    Check(check::Check),
    /// Write a maze of any format as native JSON or as text
    Convert(convert::Convert),
}

impl Command {
    pub fn run(&self) -> Result<(), Failure> {
        match self {
            Self::Check(check) => check.run(),
            Self::Convert(convert) => convert.run(),
        }
    }
}
