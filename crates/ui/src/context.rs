//! The state that all widgets share.

use std::collections::VecDeque;
use std::fmt;

use crate::input::{Action, Bindings, Button, Device, Input, InputTracker};

/// A sound that a widget asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiSound {
    Move,
    Confirm,
    Back,
    /// The player asked for something that cannot be done.
    Refuse,
}

/// What widgets read input through, and queue their sounds in.
#[derive(Debug)]
pub struct UiContext {
    pub bindings: Bindings,
    pub tracker: InputTracker,
    sounds: VecDeque<UiSound>,
}

impl UiContext {
    /// Prompts name the buttons of `device` until another is used.
    pub fn new(bindings: Bindings, device: Device) -> Self {
        Self { bindings, tracker: InputTracker::new(device), sounds: VecDeque::with_capacity(8) }
    }

    pub fn device(&self) -> Device {
        self.tracker.device()
    }

    pub fn sound(&mut self, sound: UiSound) {
        self.sounds.push_back(sound);
    }

    /// Takes the oldest queued sound.
    pub fn next_sound(&mut self) -> Option<UiSound> {
        self.sounds.pop_front()
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.tracker.held().any(|button| self.bindings.is_bound(action, button))
    }

    /// Whether this input is a fresh press of a button that is bound to the action.
    pub fn is_press_of(&self, action: Action, input: &Input) -> bool {
        input.pressed.is_some_and(|button| self.bindings.is_bound(action, button))
    }

    /// The name of the action's button on the device in use.
    pub fn prompt(&self, action: Action) -> impl fmt::Display + use<> {
        let bindings = &self.bindings;
        let pad = bindings.pad_button(action).filter(|_| self.device() == Device::Pad);
        let button =
            pad.map(Button::Pad).or(bindings.keys(action).first().copied().map(Button::Key));
        fmt::from_fn(move |out| button.map_or(Ok(()), |button| write!(out, "{button}")))
    }
}
