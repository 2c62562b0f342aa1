//! The `InputSource` boundary.

use std::collections::VecDeque;

use super::key::Key;

/// The distance of one notch in [`InputEvent::Wheel`].
pub const WHEEL_NOTCH: i32 = 120;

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
    /// What the player's layout prints on a [`Key::Character`]. Send it before the key's press, and
    /// for every key as soon as the layout is known.
    Legend(Key, char),
    /// A typed character, for names.
    Text(char),
    /// The text field is to be emptied, as when an on-screen keyboard replaces what it holds.
    ClearText,
    PointerMoved {
        x: i32,
        y: i32,
    },
    PointerDown(PointerButton),
    PointerUp(PointerButton),
    /// How far a wheel or a trackpad has scrolled, positive away from the player. One notch of a
    /// wheel is [`WHEEL_NOTCH`].
    Wheel(i32),
    Touch {
        /// Tells apart the fingers that are down at once.
        finger: u64,
        phase: TouchPhase,
        x: i32,
        y: i32,
    },
    PadDown(PadId, PadButton),
    PadUp(PadId, PadButton),
    PadConnected(PadId),
    PadDisconnected(PadId),
    /// The system's own Back, such as a browser's.
    Back,
    /// A screen reader or the page has put the focus on the widget with this index.
    FocusWidget(usize),
    /// The same, and has pressed it.
    PressWidget(usize),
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

/// The stage of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    /// The system took the touch away, so it must have no effect.
    Cancelled,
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
