//! Tracks what is held down, and turns each event into an [`Input`].

use std::time::Duration;

use super::bindings::{Bindings, Button};
use super::event::{InputEvent, PadId};
use super::key::Key;
use super::legends::Legends;
use super::nav::{Input, Nav};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_GAP_TICKS: u32 = 5;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// What the player last used, which decides what prompts say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Or the mouse beside it.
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
}

#[derive(Clone, Copy, Debug)]
struct Click {
    at: (i32, i32),
    time: Duration,
    /// What was under it has since gone.
    is_spent: bool,
}

/// The state of the keyboard, pads and pointer between events.
#[derive(Debug)]
pub struct InputTracker {
    device: Device,
    has_seen_keys: bool,
    /// Oldest first.
    held: Vec<Press>,
    /// How many of those went down before the screen or dialog opened.
    stale: usize,
    /// In the order in which they were plugged in.
    pads: Vec<PadId>,
    legends: Legends,
    changes: Vec<InputChange>,
    pointer: (i32, i32),
    last_click: Option<Click>,
    /// The held move that repeats in menus, and for how many ticks it has been held.
    repeating: Option<(Input, u32)>,
}

impl InputTracker {
    pub fn new(device: Device) -> Self {
        Self {
            device,
            has_seen_keys: device == Device::Keyboard,
            held: Vec::with_capacity(16),
            stale: 0,
            pads: Vec::new(),
            legends: Legends::default(),
            changes: Vec::with_capacity(16),
            pointer: (-1, -1),
            last_click: None,
            repeating: None,
        }
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether there is a keyboard or a pad, as far as is known.
    pub fn has_buttons(&self) -> bool {
        self.has_seen_keys || !self.pads.is_empty()
    }

    pub fn legends(&self) -> &Legends {
        &self.legends
    }

    /// Oldest first.
    pub fn held(&self) -> &[Press] {
        &self.held
    }

    fn holds_any(&self, keys: &[Key]) -> bool {
        self.held
            .iter()
            .any(|press| matches!(press.button, Button::Key(key) if keys.contains(&key)))
    }

    pub fn holds_shift(&self) -> bool {
        self.holds_any(&[Key::LeftShift, Key::RightShift])
    }

    pub fn holds_control(&self) -> bool {
        self.holds_any(&[Key::LeftControl, Key::RightControl])
    }

    /// The pad that was plugged in last.
    pub fn newest_pad(&self) -> Option<PadId> {
        self.pads.last().copied()
    }

    /// What the last event given to [`Self::interpret`] changed.
    pub fn changes(&self) -> &[InputChange] {
        &self.changes
    }

    pub fn interpret(&mut self, event: InputEvent, bindings: &Bindings) -> Input {
        self.changes.clear();
        let (pressed, held, letter, is_stale, nav) = Default::default();
        let mut input =
            Input { event, pressed, held, letter, is_stale, nav, pointer: self.pointer };
        match event {
            InputEvent::KeyDown(key) => {
                self.press(Press { button: Button::Key(key), pad: None }, bindings, &mut input)
            }
            InputEvent::PadDown(pad, button) => self.press(
                Press { button: Button::Pad(button), pad: Some(pad) },
                bindings,
                &mut input,
            ),
            InputEvent::KeyUp(key) => self.release(|held| held.button == Button::Key(key)),
            InputEvent::PadUp(pad, button) => {
                self.release(|it| it.button == Button::Pad(button) && it.pad == Some(pad))
            }
            InputEvent::Legend(key, legend) => self.legends.set(key, legend),
            InputEvent::Text(typed) => {
                let types_it = |it: &Press| matches!(it.button, Button::Key(key) if self.legends.types(key, typed));
                input.is_stale = self.held[..self.stale].iter().any(types_it);
            }
            InputEvent::PadConnected(pad) => self.connect_pad(pad),
            InputEvent::PadDisconnected(pad) => {
                self.pads.retain(|&other| other != pad);
                self.release(|held| held.pad == Some(pad));
            }
            // No release is reported for a key that comes up while another window has the focus.
            InputEvent::FocusLost => self.release(|_| true),
            InputEvent::Back => input.nav = Some(Nav::Back),
            InputEvent::PointerMoved { x, y } => self.pointer = (x, y),
            InputEvent::PointerDown(_) => self.device = Device::Keyboard,
            InputEvent::Touch { x, y, .. } => (self.device, self.pointer) = (Device::Touch, (x, y)),
            _ => {}
        }
        Input { pointer: self.pointer, ..input }
    }

    /// Whether the input is the second half of a double click whose first half changed the screen.
    /// It was aimed at something that is no longer there. `reach` is in pixels.
    pub fn is_click_through(&mut self, input: &Input, now: Duration, reach: i32) -> bool {
        if !input.is_pointer_press() {
            return false;
        }
        let (x, y) = input.pointer;
        let is_through = self.last_click.is_some_and(|first| {
            let distance = (first.at.0 - x).abs().max((first.at.1 - y).abs());
            first.is_spent && distance <= reach && now.abs_diff(first.time) < DOUBLE_CLICK_TIME
        });
        if !is_through {
            self.last_click = Some(Click { at: (x, y), time: now, is_spent: false });
        }
        is_through
    }

    /// Call once a tick. Yields a held move again now and then.
    pub fn repeat(&mut self) -> Option<Input> {
        let (input, ticks) = self.repeating.as_mut()?;
        *ticks += 1;
        (*ticks >= REPEAT_DELAY_TICKS && ticks.is_multiple_of(REPEAT_GAP_TICKS)).then_some(*input)
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    /// Call when a screen or a dialog opens or closes, so that nothing meant for the last reaches it.
    pub fn start_afresh(&mut self) {
        (self.repeating, self.stale) = (None, self.held.len());
        self.last_click.iter_mut().for_each(|click| click.is_spent = true);
    }

    fn press(&mut self, press: Press, bindings: &Bindings, input: &mut Input) {
        input.held = Some(press.button);
        if let Some(place) = self.held.iter().position(|&held| held == press) {
            input.is_stale = place < self.stale;
            return;
        }
        match (press.button, press.pad) {
            (_, Some(pad)) => {
                self.device = Device::Pad;
                self.connect_pad(pad);
            }
            // A phone's own keyboard sends these two, and is no sign of a real one.
            (Button::Key(Key::Enter | Key::Backspace), _) if !self.has_seen_keys => {}
            _ => (self.device, self.has_seen_keys) = (Device::Keyboard, true),
        }
        if let Button::Key(key) = press.button {
            input.letter = self.legends.shortcut_letter(key);
        }
        (input.pressed, input.nav) = (Some(press.button), Nav::of(press.button, bindings));
        let is_move = matches!(input.nav, Some(Nav::Move(_)));
        // Screens ignore this event, so a repeat carries only the move.
        let repeat =
            Input { event: InputEvent::FocusGained, pressed: None, letter: None, ..*input };
        self.repeating = is_move.then_some((repeat, 0));
        self.held.push(press);
        self.changes.push(InputChange::Pressed(press));
    }

    fn release(&mut self, is_released: impl Fn(&Press) -> bool) {
        self.stale -= self.held[..self.stale].iter().filter(|press| is_released(press)).count();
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
}
