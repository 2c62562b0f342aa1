//! What the GPU build asks of its driver, as Mesa's own tracer records it.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use skiffwick_tests::Program;

use super::Rig;
use crate::report::{Figure, Table};

pub fn gpu(table: &Table) -> Result<()> {
    let rig = Rig::new()?;
    let path = rig.home.path().join("trace.xml");
    let mut command = rig.ours(Program::Gpu, "--district 9 --bot careful --seed 1 --size 640x360");
    let window = rig.settled(command.env("GALLIUM_TRACE", &path))?;
    sleep(Duration::from_secs(20));
    window.close()?;

    let trace = fs::read_to_string(path)?;
    let frames: Vec<&str> = trace.split_terminator("method='flush_frontbuffer'").collect();
    let calls = |frame: &str, method| frame.matches(&format!("method='{method}'")).count();
    let most_draws = frames.iter().map(|frame| calls(frame, "draw_vbo")).max().unwrap_or(0);
    ensure!(most_draws > 0, "Mesa traced no drawing");
    table.note(
        format_args!("The most draw calls in any of {} frames", frames.len()),
        Figure::count(most_draws),
    );

    let second_half = &frames[frames.len() / 2..];
    let uploading = second_half.iter().filter(|frame| calls(frame, "texture_subdata") > 0).count();
    let share = Figure::of(100.0 * uploading as f64 / second_half.len() as f64, "%");
    table.note("Frames after the first ten seconds that upload an image", share);
    Ok(())
}
