//! The command line, which is also the source of the manual pages and shell completions.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};
use skiffwick_core::bots::BotKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_text::Language;

use crate::commands::Command;
use crate::options::{self, Picture, Place};
use crate::terminal;

const EXIT_STATUS: &str =
    "Exit status: 0 all is well, 1 a file or a check is bad, 2 wrong usage or no display.";

/// Light the lanterns of a canal town without being tipped out of your boat
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub action: Option<Action>,
    #[command(flatten)]
    pub play: Play,
    /// Keep saves, replays and your districts here, not in the system's usual place
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(display_order = 100)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Action {
    /// Watch a replay, with pause, seek and speed
    Replay {
        /// A replay, as --record writes it
        file: PathBuf,
        #[command(flatten)]
        window: Window,
    },
    #[command(flatten)]
    Headless(Command),
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct Play {
    #[command(flatten)]
    pub place: Place,
    /// Race the run in this replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["district", "maze", "seed"])]
    pub echo: Option<PathBuf>,
    /// The same seed and the same keys give the same game [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let a bot steer
    #[arg(long, value_name = "NAME", value_parser = options::bot())]
    pub bot: Option<BotKind>,
    /// How hard this sitting is [default: as in the settings]
    #[arg(long, value_name = "NAME", value_parser = options::difficulty(), conflicts_with = "echo")]
    pub difficulty: Option<Difficulty>,
    /// Write the latest run here as a replay, also if the window is closed mid-run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub window: Window,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct Window {
    #[command(flatten)]
    pub picture: Picture,
    /// Fill the screen (not in skiffwick-lite)
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    /// The game's language for this sitting [default: as in the settings, or the system's]
    #[arg(long, value_name = "TAG", value_parser = options::language)]
    pub language: Option<Language>,
}

/// The command line of the program called `name`.
pub fn definition(name: &'static str) -> clap::Command {
    Cli::command().name(name).bin_name(name)
}

impl Cli {
    /// Exits by itself after `--help`, `--version` or wrong usage.
    pub fn read(name: &'static str) -> Self {
        let mut definition = definition(name);
        let matches = definition.try_get_matches_from_mut(std::env::args_os());
        let cli = matches.and_then(|it| Self::from_arg_matches(&it)).unwrap_or_else(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            // It may quote an argument, such as a file's name from a wildcard.
            terminal::warn(error.to_string().trim_end());
            std::process::exit(error.exit_code())
        });
        if cli.action.is_some() && cli.play != Play::default() {
            let cause = "a command's options go after its name";
            definition.error(ErrorKind::ArgumentConflict, cause).exit();
        }
        cli
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        super::definition("skiffwick").debug_assert();
    }
}
