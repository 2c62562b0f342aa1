//! A player's own districts: the workshop that edits them, and the list that opens them.
//!
//! This crate knows no other screen. It returns a [`Request`] when the player wants to go to one.

mod context;
mod editor;
mod list;
mod model;
mod screen;

pub use context::{Request, WorkshopContext};
pub use list::{DistrictList, ListMessage, MazeSource};
pub use model::{DraftFile, restore_draft};
pub use screen::{Workshop, WorkshopMessage};
