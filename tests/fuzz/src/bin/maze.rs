//! Any bytes are read as a maze. What is accepted must chart, and survive being written again.

#![no_main]

use skiffwick_assets::mazes::{no_siblings, read, to_json};
use skiffwick_core::chart::Chart;

/// Beyond this a maze is only read, since writing it too would slow the search and find no more.
const MOST_CELLS: usize = 4096;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // What follows a zero byte stands in for every tileset and template that the maze names.
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (file, linked) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let result = read("maze", file, &|_| Ok(linked.to_vec())).and_then(|reading| {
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
