//! An event together with what it means, as screens receive it.

use super::bindings::{Action, Bindings, Button};
use super::direction::NavDirection;
use super::event::{InputEvent, PadButton, PointerButton, TouchPhase};
use super::key::Key;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(NavDirection),
    Confirm,
    Back,
}

impl Nav {
    /// These always work in menus, so that no rebinding locks a player out.
    fn fixed(button: Button) -> Option<Self> {
        Self::for_action(match button {
            Button::Key(Key::Up) | Button::Pad(PadButton::Up) => Action::Up,
            Button::Key(Key::Down) | Button::Pad(PadButton::Down) => Action::Down,
            Button::Key(Key::Left) | Button::Pad(PadButton::Left) => Action::Left,
            Button::Key(Key::Right) | Button::Pad(PadButton::Right) => Action::Right,
            Button::Key(Key::Enter) => Action::Confirm,
            Button::Key(Key::Escape) => Action::Back,
            _ => return None,
        })
    }

    pub(crate) fn is_fixed(key: Key) -> bool {
        Self::fixed(Button::Key(key)).is_some()
    }

    pub(super) fn of(button: Button, bindings: &Bindings) -> Option<Self> {
        // So do a pad's two main buttons, though many players exchange them.
        let is_exchanged = bindings.pad_button(Action::Confirm) == Some(PadButton::East)
            && bindings.pad_button(Action::Back) == Some(PadButton::South);
        match (button, is_exchanged) {
            (Button::Pad(PadButton::South), false) | (Button::Pad(PadButton::East), true) => {
                Some(Self::Confirm)
            }
            (Button::Pad(PadButton::South | PadButton::East), _) => Some(Self::Back),
            _ => {
                Self::fixed(button).or_else(|| bindings.actions(button).find_map(Self::for_action))
            }
        }
    }

    pub(crate) fn for_action(action: Action) -> Option<Self> {
        match action {
            Action::Confirm => Some(Self::Confirm),
            Action::Back => Some(Self::Back),
            _ => action.direction().map(Self::Move),
        }
    }
}

/// An event, with what it means under the current bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub event: InputEvent,
    /// The button, if it has just gone down. A held key's repeats leave this empty.
    pub pressed: Option<Button>,
    /// The button, also while it repeats.
    pub held: Option<Button>,
    /// The letter or digit by which a key that has just gone down works shortcuts.
    pub letter: Option<char>,
    /// It is a repeat of a key that went down before the screen or dialog opened.
    pub is_stale: bool,
    /// Moves repeat while a direction is held.
    pub nav: Option<Nav>,
    /// Where the pointer last was.
    pub pointer: (i32, i32),
}

impl Input {
    /// Whether the primary button or a finger has just gone down.
    pub fn is_pointer_press(&self) -> bool {
        matches!(
            self.event,
            InputEvent::PointerDown(PointerButton::Primary)
                | InputEvent::Touch { phase: TouchPhase::Began, .. }
        )
    }
}
