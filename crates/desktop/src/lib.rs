//! Command line, saves, sound device, keyboard layouts and pads: what the desktop programs share.
//!
//! A program calls [`start`], which either runs a command or hands back a [`Session`] to show.

mod audio;
pub mod cli;
mod commands;
mod failure;
mod files;
pub mod input;
mod launch;
mod locale;
mod maze_file;
mod options;
mod pacing;
mod pads;
mod replay_file;
mod running;
mod session;
mod shutdown;
mod sprites;
mod storage;
mod terminal;

pub use failure::Failure;
pub use launch::{Program, start};
pub use session::{Session, TITLE, WindowPlan, WindowRequest};
pub use storage::FolderStorage;
