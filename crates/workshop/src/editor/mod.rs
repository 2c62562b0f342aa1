//! The editor: the map of the district being edited, and the panels round it.

mod control;
mod draw;
mod icons;
mod input;
mod layout;
mod map;
mod panels;
mod state;
mod viewport;

pub use control::Control;
pub use state::Editor;
