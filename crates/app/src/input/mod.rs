//! Input as a front end reports it, and what it means to the game.

mod event;
mod key;

pub use event::{InputEvent, InputSource, PadButton, PadId, PointerButton, TouchPhase};
pub use key::Key;
