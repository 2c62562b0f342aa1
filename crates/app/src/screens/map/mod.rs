//! The town map, on which a district is chosen.

mod marker;
mod screen;

pub use screen::{MapPurpose, TownMap};
