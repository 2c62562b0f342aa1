//! Draws a snapshot: the town, boats, creatures and effects. Also the cutscenes.
//!
//! This crate knows no input and no saves.

pub mod cutscene;
pub mod scene;
pub mod town;
