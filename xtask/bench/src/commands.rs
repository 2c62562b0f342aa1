//! The command line, small and large, from starting the program to its end.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};
use skiffwick_tests::{Profile, Program};
use tempfile::TempDir;

use crate::mazes::Grid;
use crate::report::{Figure, Table};
use crate::samples::{Samples, milliseconds};

pub fn commands(table: &Table) -> Result<()> {
    let home = TempDir::new()?;
    let program = Program::Lite.path(Profile::Release);
    let time = |line: &str| -> Result<Figure> {
        let run = |_| {
            // Each run has an empty folder for its output.
            let folder = TempDir::new_in(&home)?;
            let start = Instant::now();
            let output =
                Program::isolated(program, folder.path()).args(line.split(' ')).output()?;
            let elapsed = start.elapsed();
            ensure!(output.status.success(), "{line}: {output:?}");
            Ok(milliseconds(elapsed))
        };
        Ok(Figure::milliseconds((0..3).map(run).collect::<Result<Samples>>()?.median()))
    };

    for grid in [Grid::SMALL, Grid::LARGEST] {
        for (format, text) in grid.in_every_format() {
            fs::write(home.path().join("maze"), text)?;
            table.note(format_args!("`check`, {format}, {grid}"), time("check ../maze")?);
        }
        table.note(
            format_args!("`convert`, Tiled TMJ to native, {grid}"),
            time("convert ../maze out.json")?,
        );
    }
    for line in [
        "--version",
        "generate --seed 1 --cells 27x15 out.json",
        "generate --seed 1 --cells 1024x1024 out.json",
        "simulate --district 12 --bot careful --games 100",
        "screenshot --district 12 --tick 600 out.png",
        "screenshot --district 12 --tick 600 --size 3840x2160 out.png",
    ] {
        table.note(format_args!("`{line}`"), time(line)?);
    }
    Ok(())
}
