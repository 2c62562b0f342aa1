//! The commands that need no display.

mod backup;
mod check;
mod convert;
mod districts;
mod generate;
mod screenshot;
mod simulate;
mod simulate_nights;
mod verify;

use std::path::PathBuf;

use clap::Subcommand;

use crate::Failure;
use crate::storage::FolderStorage;

/// A command that needs no display.
#[derive(Subcommand)]
pub enum Command {
    /// Find the problems of mazes
    Check(check::Check),
    /// Write a maze of any format as native JSON or as text
    Convert(convert::Convert),
    /// List the districts of the voyage, in its order
    Districts(districts::Districts),
    /// Make a new district from a seed
    Generate(generate::Generate),
    /// Have a bot play a district many times, to see how hard it is
    Simulate(simulate::Simulate),
    /// Play a replay's commands again, and check that the same things happen
    Verify(verify::Verify),
    /// Draw one moment of a bot's game as a PNG
    Screenshot(screenshot::Screenshot),
    /// Write your progress, settings, replays and districts as one file
    Backup(backup::Backup),
    /// Merge a backup with what you have, replacing nothing
    Restore(backup::Restore),
}

impl Command {
    pub fn run(&self, data_dir: Option<PathBuf>) -> Result<(), Failure> {
        match self {
            Self::Check(check) => check.run(),
            Self::Convert(convert) => convert.run(),
            Self::Districts(districts) => districts.run(),
            Self::Generate(generate) => generate.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Verify(verify) => verify.run(),
            Self::Screenshot(screenshot) => screenshot.run(),
            Self::Backup(backup) => backup.run(&FolderStorage::chosen(data_dir)?),
            Self::Restore(restore) => restore.run(FolderStorage::chosen(data_dir)?),
        }
    }
}
