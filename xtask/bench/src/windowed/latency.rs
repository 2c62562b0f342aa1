//! From a key going down to the pixels that it changes, both timed from outside the program.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use skiffwick_tests::{Program, Window, wait_for};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Rectangle};
use x11rb::protocol::xtest::ConnectionExt as _;

use super::Rig;
use crate::report::{Figure, Table};
use crate::samples::{Samples, milliseconds};

const PRESSES: u64 = 100;
const ESCAPE: u32 = 0xff1b;

pub fn latency(table: &Table) -> Result<()> {
    let rig = Rig::new()?;
    // A small window keeps llvmpipe's own drawing time, which is still included, short.
    for (program, width, height) in [(Program::Lite, 1280, 720), (Program::Gpu, 320, 180)] {
        let window =
            rig.settled(&mut rig.ours(program, &format!("--district 1 --size {width}x{height}")))?;
        // The district's name: only the veil of the pause menu changes it.
        let corner = Rectangle { x: 0, y: height / 28, width: width as u16 / 8, height: 1 };
        let mut times = Vec::new();
        for press in 0..2 * PRESSES {
            // Spread over every moment of a frame.
            sleep(Duration::from_micros(70_000 + press * 7919 % 50_000));
            times.push(milliseconds(time_to_change(&window, ESCAPE, corner)?));
        }
        for (first, action) in [(0, "pausing"), (1, "resuming")] {
            let samples: Samples = times.iter().copied().skip(first).step_by(2).collect();
            let measure = format!("{} at {width}x{height}, {action}", program.name());
            table.note(format_args!("{measure}: median"), Figure::milliseconds(samples.median()));
            table.note("99th percentile", Figure::milliseconds(samples.percentile(99)));
        }
    }
    Ok(())
}

fn time_to_change(window: &Window, symbol: u32, watched: Rectangle) -> Result<Duration> {
    let connection = &window.screen.connection;
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    let mapping = connection.get_keyboard_mapping(first, last - first + 1)?.reply()?;
    let place = mapping.keysyms.iter().position(|&found| found == symbol).context("no such key")?;
    let key = first + (place / usize::from(mapping.keysyms_per_keycode)) as u8;

    let before = window.picture_of(watched)?;
    let start = Instant::now();
    for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
        connection.xtest_fake_input(event, key, x11rb::CURRENT_TIME, x11rb::NONE, 0, 0, 0)?;
    }
    wait_for("the key to show", || {
        Ok((window.picture_of(watched)? != before).then(|| start.elapsed()))
    })
}
