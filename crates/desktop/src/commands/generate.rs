//! `generate`: makes a new district from a seed.

use std::path::PathBuf;

use skiffwick_core::generate::{self, MIN_SIDE};
use skiffwick_core::limits::MAX_SIDE;
use skiffwick_core::maze::Extent;

use crate::files::Output;
use crate::options::sides;
use crate::{Failure, maze_file};

/// The arguments of `generate`.
#[derive(clap::Args)]
pub struct Generate {
    /// The same seed and size give the same district everywhere
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The maze's width and height
    #[arg(long, value_name = "WxH", default_value = "27x15", value_parser = |text: &str| sides(text, MIN_SIDE..=MAX_SIDE))]
    cells: [u16; 2],
    /// The night of an endless run whose hunters it gets
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    night: u32,
    /// The file to write, ending in .json, or in .txt for the maze alone
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Generate {
    pub fn run(&self) -> Result<(), Failure> {
        let write = maze_file::writer_for(&self.output)?;
        let district =
            generate::district(self.seed, Extent::new(self.cells[0], self.cells[1]), self.night);
        Output::new(&self.output)?.write(write(&district).as_bytes())
    }
}
