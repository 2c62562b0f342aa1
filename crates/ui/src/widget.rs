//! What is on the screen, in words: for screen readers, and for tests that find widgets by label.

use skiffwick_render::Rect;

/// What kind of thing a widget is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Heading,
    /// Words that are only read.
    Label,
    Button,
    /// A button that is on or off.
    Switch {
        is_on: bool,
    },
    /// The left and right arrows step through its values.
    Stepper,
    /// The same, and it can be dragged.
    Slider,
    TextField,
    /// An area that handles its own keys and touches, such as a picture that is painted on.
    Canvas,
}

impl Role {
    pub fn is_interactive(self) -> bool {
        !matches!(self, Self::Heading | Self::Label)
    }
}

/// One thing on the screen. While a dialog is open, only what is in the dialog counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Widget {
    pub role: Role,
    pub label: String,
    /// What a stepper, a slider or a text field holds, or the further words on a button.
    pub value: String,
    /// In pixels. It is empty while the widget is scrolled out of view.
    pub area: Rect,
    pub is_focused: bool,
    pub is_enabled: bool,
}

/// The width of a slider's knob, in units. Its middle stops half of this short of each end.
pub(crate) const KNOB: f32 = 18.0;
