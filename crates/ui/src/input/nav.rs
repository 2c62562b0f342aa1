//! An event together with what it means, as screens receive it.

use super::bindings::{Action, Bindings, Button};
use super::direction::NavDirection;
use super::event::{InputEvent, PointerButton};
use super::key::Key;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Move(NavDirection),
    Confirm,
    Back,
}

impl Nav {
    /// The arrows, Enter and Esc always work in menus, so that no rebinding locks a player out.
    pub(super) fn of(button: Button, bindings: &Bindings) -> Option<Self> {
        let action = match button {
            Button::Key(Key::Up) => Action::Up,
            Button::Key(Key::Down) => Action::Down,
            Button::Key(Key::Left) => Action::Left,
            Button::Key(Key::Right) => Action::Right,
            Button::Key(Key::Enter) => Action::Confirm,
            Button::Key(Key::Escape) => Action::Back,
            _ => bindings.actions(button).find(|&action| Self::for_action(action).is_some())?,
        };
        Self::for_action(action)
    }

    fn for_action(action: Action) -> Option<Self> {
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
    /// As the front end reported it, except that a finger's tap arrives as a click.
    pub event: InputEvent,
    /// The button, if it has just gone down. A held key's repeats leave this empty.
    pub pressed: Option<Button>,
    /// Moves repeat while a direction is held.
    pub nav: Option<Nav>,
    /// Where the pointer last was.
    pub pointer: (i32, i32),
}

impl Input {
    /// Where the primary button has just gone down.
    pub fn click(&self) -> Option<(i32, i32)> {
        (self.event == InputEvent::PointerDown(PointerButton::Primary)).then_some(self.pointer)
    }
}
