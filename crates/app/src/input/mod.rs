//! Input as a front end reports it, and what it means to the game.

mod bindings;
mod controls;
mod event;
mod key;
mod meaning;
mod steering;
mod touch;

pub use bindings::{Action, Bindings, Button};
pub use controls::{Controls, Device};
pub use event::{InputEvent, InputSource, PadButton, PadId, PointerButton, TouchPhase};
pub use key::Key;
pub use meaning::{Input, Nav};
