//! Command line, saves, sound device and pads: all that the two desktop programs share.

pub mod cli;
pub mod commands;
mod failure;
pub mod files;
pub mod maze_file;
pub mod pacing;
pub mod pads;
pub mod storage;
pub mod terminal;

pub use failure::Failure;
