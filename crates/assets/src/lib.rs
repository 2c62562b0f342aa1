//! Maze formats, sprites, font and sounds of Skiffwick.

pub mod art;
pub mod long_night;
pub mod mazes;
pub mod sound_bank;
pub mod voyage;
pub mod wording;
