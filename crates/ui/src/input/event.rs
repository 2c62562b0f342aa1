//! The `InputSource` boundary.

use std::collections::VecDeque;

use super::key::Key;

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

/// One event from a front end. Positions are in the frame's pixels.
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

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Primary,
    Secondary,
    Middle,
}

/// The stage of a touch. A front end reports only the first finger that lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
}

/// Identifies a connected pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A pad's button. The left stick reports as the four directions, like the d-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
