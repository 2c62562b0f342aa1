//! Measures Skiffwick, and prints Markdown. `docs/performance.md` has the method.

mod commands;
mod inside;
mod mazes;
mod process;
mod report;
mod samples;
mod windowed;

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::{Parser, ValueEnum};

use crate::report::Table;

/// Measures Skiffwick beside njam. Needs Linux
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    /// All of them, if none is named
    sections: Vec<Section>,
    /// For `worst-frames` alone: only this district. It may be given many times
    #[arg(long, value_name = "N")]
    district: Vec<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// Processor time and memory in a window
    Load,
    /// Starting and resizing
    Start,
    /// From a key to changed pixels
    Latency,
    /// Draw calls and uploads
    Gpu,
    /// Software frames, without presenting
    Frames,
    /// The slowest frame of each district from 13 on, in each renderer
    WorstFrames,
    /// Ten nights of a long night
    Nights,
    /// Memory over an hour of game time
    Hour,
    /// The simulation
    Simulation,
    /// Ten times the cells, or the hunters
    Scaling,
    /// Replays
    Replays,
    /// The workshop, the menus and the synthesiser
    Features,
    /// The command line and each importer
    Commands,
}

impl Section {
    fn run(self, districts: &[u8]) -> Result<()> {
        let title =
            self.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string));
        let table = Table::start(&title.unwrap_or_default());
        match self {
            Self::Load => windowed::load(&table),
            Self::Start => windowed::start(&table),
            Self::Latency => windowed::latency(&table),
            Self::Gpu => windowed::gpu(&table),
            Self::Frames => inside::frames(&table),
            Self::WorstFrames => inside::worst_frames(&table, districts),
            Self::Nights => inside::nights(&table),
            Self::Hour => inside::hour(&table),
            Self::Simulation => inside::simulation(&table),
            Self::Scaling => inside::scaling(&table),
            Self::Replays => inside::replays(&table),
            Self::Features => inside::features(&table),
            Self::Commands => commands::commands(&table),
        }
    }
}

fn main() -> Result<ExitCode> {
    let Arguments { sections, district } = Arguments::parse();
    let sections = match sections[..] {
        [only] => return only.run(&district).map(|()| ExitCode::SUCCESS),
        [] => Section::value_variants(),
        _ => &sections,
    };
    // Each in a process of its own, so that none inherits another's heap or stops the rest.
    let mut status = ExitCode::SUCCESS;
    for section in sections.iter().filter_map(ValueEnum::to_possible_value) {
        if !Command::new(env::current_exe()?).arg(section.get_name()).status()?.success() {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
