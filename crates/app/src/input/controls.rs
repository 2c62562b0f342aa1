//! Keeps track of what is held down, and who is steering with it.

use skiffwick_core::command::Commands;

use super::steering::Steering;
use super::touch::{Finger, Gesture};
use super::{Action, Bindings, Button, Input, InputEvent, Nav, PadId, PointerButton};

const REPEAT_DELAY_TICKS: u32 = 24;
const REPEAT_GAP_TICKS: u32 = 5;

/// What the player last used, which decides what prompts say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Copy, Debug)]
struct Held {
    button: Button,
    pad: Option<PadId>,
    /// Who it steers for. Fixed at the press, so that plugging in a pad cannot strand a direction.
    player: usize,
    steers: Option<Action>,
}

#[derive(Debug)]
pub struct Controls {
    device: Device,
    held: Vec<Held>,
    /// In the order in which they were plugged in.
    pads: Vec<PadId>,
    steering: [Steering; 2],
    has_two_players: bool,
    finger: Finger,
    pointer: (i32, i32),
    /// The held move that repeats in menus, and for how many ticks it has been held.
    repeating: Option<(Input, u32)>,
}

impl Controls {
    pub(crate) fn new(device: Device) -> Self {
        Self {
            device,
            held: Vec::with_capacity(16),
            pads: Vec::new(),
            steering: Default::default(),
            has_two_players: false,
            finger: Finger::default(),
            pointer: (-1, -1),
            repeating: None,
        }
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn is_held(&self, action: Action, bindings: &Bindings) -> bool {
        self.held.iter().any(|held| bindings.is_bound(action, held.button))
    }

    /// Forgets presses that were meant for a menu, as play starts or resumes.
    pub(crate) fn take_the_helm(&mut self, has_two_players: bool) {
        self.has_two_players = has_two_players;
        self.steering.iter_mut().for_each(Steering::clear);
    }

    pub(crate) fn next_commands(&mut self) -> Commands {
        self.steering.each_mut().map(Steering::next_command)
    }

    /// `swipe_reach` is how many pixels a finger moves to swipe.
    pub(crate) fn interpret(
        &mut self,
        event: InputEvent,
        bindings: &Bindings,
        swipe_reach: i32,
    ) -> Input {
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
            InputEvent::PadConnected(pad) => self.plug_in(pad),
            InputEvent::PadDisconnected(pad) => {
                self.pads.retain(|&other| other != pad);
                self.release(|held| held.pad == Some(pad));
            }
            // No release is reported for a key that comes up while another window has the focus.
            InputEvent::FocusLost => self.release(|_| true),
            InputEvent::PointerMoved { x, y } => self.pointer = (x, y),
            InputEvent::Touch { phase, x, y } => {
                (self.device, self.pointer) = (Device::Touch, (x, y));
                let gesture = self.finger.follow(phase, x, y, swipe_reach);
                gesture.into_iter().for_each(|gesture| self.obey(gesture, &mut input));
            }
            _ => {}
        }
        Input { pointer: self.pointer, ..input }
    }

    /// Call once a tick. Yields a held move again now and then.
    pub(crate) fn repeat(&mut self) -> Option<Input> {
        let (input, ticks) = self.repeating.as_mut()?;
        *ticks += 1;
        (*ticks >= REPEAT_DELAY_TICKS && ticks.is_multiple_of(REPEAT_GAP_TICKS)).then_some(*input)
    }

    pub(crate) fn stop_repeating(&mut self) {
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
        pad.into_iter().for_each(|pad| self.plug_in(pad));
        (input.pressed, input.nav) = (Some(button), Nav::of(button, bindings));
        let is_move = matches!(input.nav, Some(Nav::Move(_)));
        // An event that screens ignore, so that they hear a repeated move and nothing else.
        self.repeating = is_move
            .then_some((Input { event: InputEvent::FocusGained, pressed: None, ..*input }, 0));

        let steers =
            bindings.actions(button).find(|action| action.rings() || action.direction().is_some());
        // The last pad plugged in is the second player's, so one pad and a keyboard make a pair.
        let is_second = steers.is_some_and(Action::is_second_players)
            || (pad.is_some() && pad == self.pads.last().copied());
        let player = usize::from(self.has_two_players && is_second);
        match steers.map(Action::direction) {
            Some(Some(direction)) => self.steering[player].press(direction),
            Some(None) => self.steering[player].ring(),
            None => {}
        }
        self.held.push(Held { button, pad, player, steers });
    }

    fn release(&mut self, is_released: impl Fn(&Held) -> bool) {
        for held in self.held.extract_if(.., |held| is_released(held)) {
            if let Some(direction) = held.steers.and_then(Action::direction) {
                self.steering[held.player].release(direction);
            }
            self.repeating = None;
        }
    }

    fn plug_in(&mut self, pad: PadId) {
        if !self.pads.contains(&pad) {
            self.pads.push(pad);
        }
    }

    fn obey(&mut self, gesture: Gesture, input: &mut Input) {
        let steering = &mut self.steering[0];
        match gesture {
            Gesture::Tap => {
                steering.ring();
                input.event = InputEvent::PointerDown(PointerButton::Primary);
            }
            Gesture::Swipe { from, to } => {
                from.into_iter().for_each(|direction| steering.release(direction));
                to.into_iter().for_each(|direction| steering.press(direction));
                input.nav = to.map(Nav::Move);
            }
        }
    }
}
