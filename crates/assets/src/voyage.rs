//! The embedded districts of the voyage.

use skiffwick_core::district::District;

use crate::mazes::{no_siblings, read};

pub const COUNT: usize = 12;

macro_rules! districts {
    ($($number:literal $id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../../mazes/", $number, "-", $id, ".json")))),*]
    };
}

/// Each district's id and its file. Saved progress goes by the id, so an id never changes.
const FILES: [(&str, &str); COUNT] = districts![
    "01" "wick-lane",
    "02" "bellfounders-yard",
    "03" "tallow-steps",
    "04" "bittern-beds",
    "05" "eelpie-bends",
    "06" "claw-holm",
    "07" "pilings",
    "08" "undershot-race",
    "09" "millwheel",
    "10" "twin-basins",
    "11" "heron-stairs",
    "12" "the-long-harbour",
];

/// The lasting id of the district at this place in the voyage, from 0.
pub fn id(index: usize) -> &'static str {
    FILES[index].0
}

/// The district at this place in the voyage, from 0.
pub fn district(index: usize) -> District {
    let reading = read("district.json", FILES[index].1.as_bytes(), &no_siblings);
    reading.and_then(|reading| reading.playable()).expect("the embedded districts are playable")
}

#[cfg(test)]
mod tests;
