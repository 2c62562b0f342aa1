//! From starting a program to seeing it, and from resizing it to seeing it again.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use skiffwick_tests::{Program, wait_for};
use x11rb::protocol::xproto::Rectangle;

use super::Rig;
use crate::mazes::Grid;
use crate::report::{Figure, Table};
use crate::samples::{Samples, milliseconds};

const RUNS: usize = 9;

pub fn start(table: &Table) -> Result<()> {
    let rig = Rig::new()?;
    let time = |mut command: Command| -> Result<f64> {
        let runs = (0..RUNS).map(|_| Ok(milliseconds(rig.first_frame(&mut command)?.1)));
        Ok(runs.collect::<Result<Samples>>()?.median())
    };
    let lite = |arguments| time(rig.ours(Program::Lite, arguments)).map(Figure::milliseconds);

    let njam = rig.njam().map(time).transpose()?;
    if let Some(njam) = njam {
        table.note("njam", Figure::milliseconds(njam));
    }
    table.note("lite, to the title", lite("")?);
    table.note("lite, to district 1", lite("--district 1")?);
    table.note("lite, to district 12", lite("--district 12")?);
    fs::write(rig.home.path().join("large.txt"), Grid::LARGEST.text())?;
    table.note(format_args!("lite, to a {} maze", Grid::LARGEST), lite("--maze large.txt")?);
    table.note("GPU build, to the title", Figure::milliseconds(time(rig.ours(Program::Gpu, ""))?));

    for program in Program::BOTH {
        let window = rig.settled(&mut rig.ours(program, "--district 1 --size 800x450"))?;
        let mut resizes = Vec::new();
        // Each size is new, so nothing for it is cached, and uncovers a corner that was not there.
        for step in 0..RUNS as u16 {
            let (width, height) = (1152 + 32 * step, 648 + 18 * step);
            let corner =
                Rectangle { x: width as i16 - 4, y: height as i16 - 4, width: 4, height: 4 };
            let start = Instant::now();
            window.resize(width, height)?;
            wait_for(
                "the new size",
                || Ok((!window.picture_of(corner)?.is_black()).then_some(())),
            )?;
            resizes.push(milliseconds(start.elapsed()));
        }
        let median = resizes.into_iter().collect::<Samples>().median();
        table.note(
            format_args!("{}, redrawn after a resize to about 1280x720", program.name()),
            Figure::milliseconds(median),
        );
    }
    Ok(())
}
