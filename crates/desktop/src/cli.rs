//! The command line, which is also the source of the manual pages and shell completions.

use clap::{CommandFactory, Parser};

use crate::commands::Command;

/// Light the lanterns of a canal town without being tipped out of your boat
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

/// The command line of the program called `name`.
pub fn definition(name: &'static str) -> clap::Command {
    Cli::command().name(name).bin_name(name)
}
