//! Any bytes are read as a maze. What is accepted must chart, and survive being written again.

#![no_main]

use skiffwick_assets::mazes::{Legend, no_siblings, read, read_with_legend, to_json};
use skiffwick_core::chart::Chart;

/// Beyond this a maze is only read, since writing it too would slow the search and find no more.
const MOST_CELLS: usize = 4096;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // What follows a zero byte stands in for every tileset and template that the maze names.
    let is_picture = bytes.starts_with(b"\x89PNG");
    let mut parts = bytes.splitn(2, |&byte| byte == 0 && !is_picture);
    let (file, linked) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let siblings = |_: &str| Ok(linked.to_vec());
    let result = read("maze", file, &siblings).and_then(|reading| {
        // The workshop reads a guessed maze again, with every mark given.
        if reading.is_guessed() {
            let mut legend = Legend::default();
            reading.marks.iter().for_each(|mark| legend.set(&mark.name, mark.tile));
            drop(read_with_legend("maze", file, &siblings, &legend));
        }
        reading.diagnostics.iter().for_each(|found| drop(found.report("maze")));
        reading.playable()
    });
    match result {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(district) if district.maze.extent().area() <= MOST_CELLS => {
            let copy = read("copy", to_json(&district).as_bytes(), &no_siblings).unwrap();
            assert_eq!(copy.playable().unwrap(), district);
            Chart::new(district).unwrap();
        }
        Ok(_) => {}
    }
});
