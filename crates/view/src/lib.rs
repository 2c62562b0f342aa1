//! Draws a snapshot: the town, boats, creatures and effects. Also the cutscenes.
//!
//! This crate knows no input and no saves.

mod cell_watcher;
pub mod cutscene;
mod players;
pub mod scene;
pub mod town;
