//! The embedded districts of the voyage.

use skiffwick_core::district::District;

use crate::mazes::{no_siblings, read};

pub const COUNT: usize = 12;

const FILES: [&str; COUNT] = [include_str!("../../../mazes/tallow-steps.json"); COUNT];

/// The district at this place in the voyage, from 0.
pub fn district(index: usize) -> District {
    let reading = read("district.json", FILES[index].as_bytes(), &no_siblings);
    reading.and_then(|reading| reading.playable()).expect("the embedded districts are playable")
}
