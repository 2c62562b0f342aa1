//! Maze formats, sprites, font and scores of Skiffwick.

pub mod art;
pub mod mazes;
pub mod scores;
pub mod voyage;
