//! What makes a node answer to the player.

use skiffwick_text::Text;

use crate::input::{Action, NavDirection};
use crate::widget::Role;

/// One change to a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Insert(char),
    Backspace,
    Clear,
    /// Keeps the suggestion, so that typing adds to it.
    Keep,
    /// With a pad: up and down change the last letter, right adds one and left removes it.
    Spell(NavDirection),
}

pub(crate) struct Control<M> {
    pub role: Role,
    /// For a control whose own words do not say what it is.
    pub label: Option<Text>,
    pub press: Option<M>,
    /// It is pressed as the finger lands, and not as it lifts.
    pub is_instant: bool,
    pub release: Option<M>,
    /// Down, and up.
    pub step: Option<[M; 2]>,
    /// Takes how far along the node the pointer is, from 0 to 1.
    pub slide: Option<Box<dyn Fn(f32) -> M>>,
    pub edit: Option<fn(TextEdit) -> M>,
    pub focus: Option<M>,
    pub shortcut: Option<Action>,
    pub takes_focus: bool,
    pub has_first_focus: bool,
    pub is_enabled: bool,
}
