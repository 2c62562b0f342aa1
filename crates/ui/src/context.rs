//! The state that all widgets share.

use std::collections::VecDeque;

use skiffwick_text::{Text, Translator};

use crate::input::{Action, Bindings, Button, Device, Input, InputTracker};
use crate::layout::Metrics;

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
    pub translator: Translator,
    pub metrics: Metrics,
    sounds: VecDeque<UiSound>,
}

impl UiContext {
    /// Prompts name the buttons of `device` until another is used.
    pub fn new(bindings: Bindings, device: Device, translator: Translator) -> Self {
        let metrics = Metrics { is_touch: device == Device::Touch, ..Metrics::default() };
        Self {
            bindings,
            translator,
            metrics,
            tracker: InputTracker::new(device),
            sounds: VecDeque::with_capacity(8),
        }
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
        self.tracker.held().iter().any(|press| self.bindings.is_bound(action, press.button))
    }

    /// Whether this input is a fresh press of a button that is bound to the action.
    pub fn is_press_of(&self, action: Action, input: &Input) -> bool {
        input.pressed.is_some_and(|button| self.bindings.is_bound(action, button))
    }

    /// The name of the action's button on the device in use. A finger has none.
    pub fn prompt(&self, action: Action) -> Option<Text> {
        let button = match self.device() {
            Device::Keyboard => Button::Key(*self.bindings.keys(action).first()?),
            Device::Pad => Button::Pad(self.bindings.pad_button(action)?),
            Device::Touch => return None,
        };
        Some(button.name(self.tracker.legends()))
    }

    /// The same, for a sentence that has to name something.
    pub fn button_name(&self, action: Action) -> Text {
        let key =
            || Some(Button::Key(*self.bindings.keys(action).first()?).name(self.tracker.legends()));
        self.prompt(action).or_else(key).unwrap_or_default()
    }
}
