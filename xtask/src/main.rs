//! `cargo xtask`: the project's build tasks, in Rust so that they run wherever the game builds.

mod bench;
mod dist;
mod file_tree;
mod release;
mod target;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// Packaging and benchmarks for Skiffwick
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build what a player downloads, into dist/
    Dist(dist::Dist),
    /// Measure the game's speed and memory use
    Bench(bench::Bench),
}

impl Task {
    fn run(&self) -> Result<()> {
        let workspace = Workspace::open()?;
        match self {
            Self::Dist(dist) => dist.run(&workspace),
            Self::Bench(bench) => bench.run(&workspace),
        }
    }
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause:#}");
            ExitCode::FAILURE
        }
    }
}
