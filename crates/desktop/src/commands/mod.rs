//! The commands that need no display.

use clap::Subcommand;

use crate::Failure;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(&self) -> Result<(), Failure> {
        match *self {}
    }
}
