//! Input as a front end reports it, and what it means to a screen.

mod bindings;
mod direction;
mod event;
mod key;
mod legends;
mod names;
mod nav;
mod pad_steering;
mod touch;
mod tracker;

pub use bindings::{Action, Bindings, Button, Refusal};
pub use direction::NavDirection;
pub use event::{
    InputEvent, InputSource, PadButton, PadId, PointerButton, TouchPhase, WHEEL_NOTCH,
};
pub use key::Key;
pub use legends::Legends;
pub use nav::{Input, Nav};
pub use pad_steering::{PadMotion, PadSteering};
pub use touch::{Gesture, SwipeDetector};
pub use tracker::{Device, InputChange, InputTracker, Press};
