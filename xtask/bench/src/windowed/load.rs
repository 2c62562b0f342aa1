//! Processor time and memory, in play and paused.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use skiffwick_tests::{Program, Window};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt, ReportLevel};

use super::Rig;
use crate::mazes::Grid;
use crate::process::Process;
use crate::report::{Figure, Table};

const WATCH: Duration = Duration::from_secs(8);
/// Drawing that comes after a longer gap than this belongs to another frame.
const GAP_BETWEEN_FRAMES_MS: u32 = 4;

/// Shares of one core.
struct Usage {
    program: f64,
    server: f64,
}

pub fn load(table: &Table) -> Result<()> {
    let rig = Rig::new()?;
    njam(&rig, table)?;
    fs::write(rig.home.path().join("large.txt"), Grid::LARGEST.text())?;

    for (place, arguments) in
        [("district 9", "--district 9"), ("district 12, scrolling", "--district 12")]
    {
        let window = rig.settled(
            &mut rig.ours(Program::Lite, &format!("{arguments} --bot careful --seed 1")),
        )?;
        let usage = usage(&window, WATCH)?;
        table.note(format_args!("lite in {place}"), Figure::cores(usage.program));
        table.note("its X server", Figure::cores(usage.server));
        table.note("its frames a second", frames_a_second(&window)?);
        table.note("its peak memory", peak_memory(&window)?);
    }

    let window = rig.settled(&mut rig.ours(Program::Lite, ""))?;
    for _ in 0..4 {
        rig.screen.run("xdotool key Return")?;
        sleep(Duration::from_secs(1));
    }
    rig.screen
        .run("xdotool key Left sleep 0.5 key Right sleep 0.5 key Up sleep 0.5 key Down sleep 2")?;
    table.note("lite's peak memory from the title into play", peak_memory(&window)?);
    drop(window);

    let window =
        rig.settled(&mut rig.ours(Program::Lite, "--maze large.txt --bot careful --seed 1"))?;
    table.note(
        format_args!("lite in a {} maze", Grid::LARGEST),
        Figure::cores(usage(&window, WATCH / 2)?.program),
    );
    table.note("its frames a second", frames_a_second(&window)?);
    table.note("its peak memory", peak_memory(&window)?);
    drop(window);

    for program in Program::BOTH {
        let window = rig.settled(&mut rig.ours(program, "--district 9 --bot careful --seed 1"))?;
        if program == Program::Gpu {
            table.note(
                "GPU build in district 9, drawn by llvmpipe",
                Figure::cores(usage(&window, WATCH / 2)?.program),
            );
            table.note("its frames a second", frames_a_second(&window)?);
        }
        rig.screen.run("xdotool key Escape sleep 1.5")?;
        let paused = Figure::cores(usage(&window, WATCH / 2)?.program);
        table.note(format_args!("{}, paused", program.name()), paused);
    }
    Ok(())
}

fn njam(rig: &Rig, table: &Table) -> Result<()> {
    let Some(mut command) = rig.njam() else {
        table.note("njam", "not installed");
        return Ok(());
    };
    let window = rig.settled(&mut command)?;
    // Through its menus and its countdown.
    rig.screen.run("xdotool key Return sleep 0.5 key Return sleep 3.5")?;
    let playing = usage(&window, WATCH / 2)?;
    table.note("njam in play, 800x600", Figure::cores(playing.program));
    table.note("its X server", Figure::cores(playing.server));
    table.note("its frames a second", frames_a_second(&window)?);
    let mebibytes = process(&window).peak_mebibytes()?;
    table.note("its peak memory", Figure::mebibytes(mebibytes));
    rig.screen.run("xdotool key p sleep 0.5")?;
    table.note("njam, paused", Figure::cores(usage(&window, WATCH / 4)?.program));
    Ok(())
}

fn process(window: &Window) -> Process {
    Process(window.process.0.id())
}

fn peak_memory(window: &Window) -> Result<Figure> {
    process(window).peak_mebibytes().map(Figure::mebibytes)
}

fn usage(window: &Window, watch: Duration) -> Result<Usage> {
    let (program, server) = (process(window), Process(window.screen.server_id()));
    let (start, program_before, server_before) =
        (Instant::now(), program.processor_time()?, server.processor_time()?);
    sleep(watch);
    let share = |time: Duration| time.div_duration_f64(start.elapsed());
    Ok(Usage {
        program: share(program.processor_time()? - program_before),
        server: share(server.processor_time()? - server_before),
    })
}

/// Has the X server report each time the window is drawn on, and counts the bursts.
fn frames_a_second(window: &Window) -> Result<Figure> {
    let connection = &window.screen.connection;
    connection.damage_query_version(1, 1)?.reply()?;
    let damage = connection.generate_id()?;
    connection.damage_create(damage, window.id, ReportLevel::RAW_RECTANGLES)?.check()?;
    sleep(WATCH / 4);
    connection.damage_destroy(damage)?.check()?;

    let mut times = Vec::new();
    while let Some(event) = connection.poll_for_event()? {
        if let Event::DamageNotify(drawing) = event {
            times.push(drawing.timestamp);
        }
    }
    let frames = times.windows(2).filter(|pair| pair[1] - pair[0] > GAP_BETWEEN_FRAMES_MS).count();
    Ok(Figure::of(frames as f64 / (WATCH / 4).as_secs_f64(), ""))
}
