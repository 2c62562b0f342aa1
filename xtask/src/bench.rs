//! `cargo xtask bench`. The measuring is done by `xtask/bench`, built as the game itself is.

use anyhow::{Result, ensure};

use crate::workspace::Workspace;

/// The arguments of `cargo xtask bench`.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Bench {
    /// Passed on: --help lists the sections
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

impl Bench {
    pub fn run(&self, workspace: &Workspace) -> Result<()> {
        let mut cargo = workspace.cargo();
        cargo.args(["run", "--release", "--quiet", "--package", "skiffwick-bench", "--"]);
        ensure!(cargo.args(&self.arguments).status()?.success(), "the benchmark did not finish");
        Ok(())
    }
}
