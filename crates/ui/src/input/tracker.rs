//! Tracks what is held down, and turns each event into an [`Input`].

use super::bindings::{Bindings, Button};
use super::event::{InputEvent, PadId, PointerButton};
use super::nav::{Input, Nav};
use super::touch::{Gesture, SwipeDetector};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_GAP_TICKS: u32 = 5;

/// What the player last used, which decides what prompts say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
    Touch,
}

/// A button that is down, and the pad that it is on, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub button: Button,
    pub pad: Option<PadId>,
}

/// One effect of an event. Unplugging a pad or losing the focus may release several buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputChange {
    Pressed(Press),
    Released(Press),
    Gesture(Gesture),
}

/// The state of the keyboard, pads, pointer and finger between events.
#[derive(Debug)]
pub struct InputTracker {
    device: Device,
    held: Vec<Press>,
    /// In the order in which they were plugged in.
    pads: Vec<PadId>,
    changes: Vec<InputChange>,
    swipes: SwipeDetector,
    pointer: (i32, i32),
    /// The held move that repeats in menus, and for how many ticks it has been held.
    repeating: Option<(Input, u32)>,
}

impl InputTracker {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            held: Vec::with_capacity(16),
            pads: Vec::new(),
            changes: Vec::with_capacity(16),
            swipes: SwipeDetector::default(),
            pointer: (-1, -1),
            repeating: None,
        }
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn held(&self) -> impl Iterator<Item = Button> {
        self.held.iter().map(|press| press.button)
    }

    /// The pad that was plugged in last.
    pub fn newest_pad(&self) -> Option<PadId> {
        self.pads.last().copied()
    }

    /// What the last event given to [`Self::interpret`] changed.
    pub fn changes(&self) -> &[InputChange] {
        &self.changes
    }

    /// `swipe_threshold` is how many pixels a finger moves to swipe.
    pub fn interpret(
        &mut self,
        event: InputEvent,
        bindings: &Bindings,
        swipe_threshold: i32,
    ) -> Input {
        self.changes.clear();
        let mut input = Input { event, pressed: None, nav: None, pointer: self.pointer };
        match event {
            InputEvent::KeyDown(key) => self.press(Button::Key(key), None, bindings, &mut input),
            InputEvent::PadDown(pad, button) => {
                self.press(Button::Pad(button), Some(pad), bindings, &mut input)
            }
            InputEvent::KeyUp(key) => self.release(|held| held.button == Button::Key(key)),
            InputEvent::PadUp(pad, button) => {
                self.release(|it| it.button == Button::Pad(button) && it.pad == Some(pad))
            }
            InputEvent::PadConnected(pad) => self.connect_pad(pad),
            InputEvent::PadDisconnected(pad) => {
                self.pads.retain(|&other| other != pad);
                self.release(|held| held.pad == Some(pad));
            }
            // No release is reported for a key that comes up while another window has the focus.
            InputEvent::FocusLost => self.release(|_| true),
            InputEvent::PointerMoved { x, y } => self.pointer = (x, y),
            InputEvent::Touch { phase, x, y, .. } => {
                (self.device, self.pointer) = (Device::Touch, (x, y));
                let gesture = self.swipes.update(phase, x, y, swipe_threshold);
                gesture.into_iter().for_each(|gesture| self.apply_gesture(gesture, &mut input));
            }
            _ => {}
        }
        Input { pointer: self.pointer, ..input }
    }

    /// Call once a tick. Yields a held move again now and then.
    pub fn repeat(&mut self) -> Option<Input> {
        let (input, ticks) = self.repeating.as_mut()?;
        *ticks += 1;
        (*ticks >= REPEAT_DELAY_TICKS && ticks.is_multiple_of(REPEAT_GAP_TICKS)).then_some(*input)
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    fn press(
        &mut self,
        button: Button,
        pad: Option<PadId>,
        bindings: &Bindings,
        input: &mut Input,
    ) {
        if self.held.iter().any(|held| held.button == button && held.pad == pad) {
            return;
        }
        self.device = if pad.is_some() { Device::Pad } else { Device::Keyboard };
        pad.into_iter().for_each(|pad| self.connect_pad(pad));
        (input.pressed, input.nav) = (Some(button), Nav::of(button, bindings));
        let is_move = matches!(input.nav, Some(Nav::Move(_)));
        // Screens ignore this event, so a repeat carries only the move.
        self.repeating = is_move
            .then_some((Input { event: InputEvent::FocusGained, pressed: None, ..*input }, 0));
        self.held.push(Press { button, pad });
        self.changes.push(InputChange::Pressed(Press { button, pad }));
    }

    fn release(&mut self, is_released: impl Fn(&Press) -> bool) {
        for press in self.held.extract_if(.., |press| is_released(press)) {
            self.changes.push(InputChange::Released(press));
            self.repeating = None;
        }
    }

    fn connect_pad(&mut self, pad: PadId) {
        if !self.pads.contains(&pad) {
            self.pads.push(pad);
        }
    }

    fn apply_gesture(&mut self, gesture: Gesture, input: &mut Input) {
        match gesture {
            Gesture::Tap => input.event = InputEvent::PointerDown(PointerButton::Primary),
            Gesture::Swipe { to, .. } => input.nav = to.map(Nav::Move),
        }
        self.changes.push(InputChange::Gesture(gesture));
    }
}
