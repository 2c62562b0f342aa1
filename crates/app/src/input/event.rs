//! The `InputSource` boundary.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Key;

/// Yields events in the order in which they happened, and keeps each until it is asked for.
pub trait InputSource {
    fn next_event(&mut self) -> Option<InputEvent>;
}

/// A queue is the simplest source, and the one that scripts and tests use.
impl InputSource for VecDeque<InputEvent> {
    fn next_event(&mut self) -> Option<InputEvent> {
        self.pop_front()
    }
}

/// Positions are in the pixels of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    /// May repeat while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// A typed character, for names.
    Text(char),
    PointerMoved {
        x: i32,
        y: i32,
    },
    PointerDown(PointerButton),
    PointerUp(PointerButton),
    /// Notches of the wheel, positive away from the player.
    Wheel(i32),
    Touch {
        phase: TouchPhase,
        x: i32,
        y: i32,
    },
    PadDown(PadId, PadButton),
    PadUp(PadId, PadButton),
    PadConnected(PadId),
    PadDisconnected(PadId),
    FocusLost,
    FocusGained,
    /// The player closed the window.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Primary,
    Secondary,
    Middle,
}

/// Of one finger: a front end reports only the first that lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// The left stick reports as the four directions, like the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}
