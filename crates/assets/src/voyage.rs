//! The embedded districts of the voyage.

use skiffwick_core::district::District;

use crate::mazes::{no_siblings, read};

pub const COUNT: usize = 12;

const FILES: [&str; COUNT] = [
    include_str!("../../../mazes/01-wick-lane.json"),
    include_str!("../../../mazes/02-bellfounders-yard.json"),
    include_str!("../../../mazes/03-tallow-steps.json"),
    include_str!("../../../mazes/04-bittern-beds.json"),
    include_str!("../../../mazes/05-eelpie-bends.json"),
    include_str!("../../../mazes/06-claw-holm.json"),
    include_str!("../../../mazes/07-pilings.json"),
    include_str!("../../../mazes/08-undershot-race.json"),
    include_str!("../../../mazes/09-millwheel.json"),
    include_str!("../../../mazes/10-twin-basins.json"),
    include_str!("../../../mazes/11-heron-stairs.json"),
    include_str!("../../../mazes/12-the-long-harbour.json"),
];

/// The district at this place in the voyage, from 0.
pub fn district(index: usize) -> District {
    let reading = read("district.json", FILES[index].as_bytes(), &no_siblings);
    reading.and_then(|reading| reading.playable()).expect("the embedded districts are playable")
}

#[cfg(test)]
mod tests;
