//! The editor: the map of the district being edited, and the panels round it.

mod control;
mod draw;
mod fingers;
mod icons;
mod input;
mod map;
mod palette;
mod palette_panel;
mod panels;
mod roster;
mod state;
mod touch;
mod view;
mod viewport;

pub use control::{Control, EditorMessage};
pub use state::Editor;
