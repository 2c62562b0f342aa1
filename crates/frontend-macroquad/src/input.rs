//! macroquad's input, as an [`InputSource`]. Its polling functions would lose the order of events.

use std::collections::VecDeque;

use macroquad::input::{self, utils};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};
use skiffwick_app::input::{InputEvent, InputSource, PointerButton, TouchPhase, WHEEL_NOTCH};

use crate::keys;

/// The window's events, in order.
pub struct Input {
    subscriber: usize,
    queue: VecDeque<InputEvent>,
    is_closed: bool,
}

impl Input {
    /// Call it once the window is open.
    pub fn subscribe() -> Self {
        input::prevent_quit();
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
            queue: VecDeque::new(),
            is_closed: false,
        }
    }

    /// Call it once in every frame.
    pub fn collect(&mut self) {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps typed characters too, for ever if nobody asks for them.
        input::clear_input_queue();
        if input::is_quit_requested() && !self.is_closed {
            self.is_closed = true;
            self.queue.push_back(InputEvent::Close);
        }
    }

    /// Whether the player has closed the window.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}

impl InputSource for Input {
    fn next_event(&mut self) -> Option<InputEvent> {
        self.queue.pop_front()
    }
}

impl EventHandler for Input {
    // macroquad passes on input only, and calls neither of these.
    fn update(&mut self) {}
    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _repeat: bool) {
        self.queue.push_back(InputEvent::KeyDown(keys::translate(key)));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.queue.push_back(InputEvent::KeyUp(keys::translate(key)));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        #[cfg(not(target_arch = "wasm32"))]
        {
            if cfg!(target_os = "macos") && !modifiers.shift && !modifiers.alt {
                skiffwick_desktop::input::learn_legend(&mut self.queue, character);
            }
            if !skiffwick_desktop::input::is_text(character) {
                return;
            }
        }
        // Windows reports AltGr, which does type, as Ctrl with Alt.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_shortcut && !character.is_control() {
            self.queue.push_back(InputEvent::Text(character));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push_back(InputEvent::PointerMoved { x: x as i32, y: y as i32 });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.queue.extend(pointer_button(button).map(InputEvent::PointerDown));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.queue.extend(pointer_button(button).map(InputEvent::PointerUp));
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, turn: f32) {
        // miniquad passes on each system's own units.
        const UNITS_IN_A_NOTCH: f32 = cfg_select! {
            target_os = "linux" => { 1.0 }
            target_os = "macos" => { 10.0 }
            _ => { 120.0 }
        };
        let distance = (turn / UNITS_IN_A_NOTCH * WHEEL_NOTCH as f32).round() as i32;
        if distance != 0 {
            self.queue.push_back(InputEvent::Wheel(distance));
        }
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            miniquad::TouchPhase::Started => TouchPhase::Began,
            miniquad::TouchPhase::Moved => TouchPhase::Moved,
            miniquad::TouchPhase::Ended => TouchPhase::Ended,
            miniquad::TouchPhase::Cancelled => TouchPhase::Cancelled,
        };
        self.queue.push_back(InputEvent::Touch { finger: id, phase, x: x as i32, y: y as i32 });
    }

    /// Despite its name, this is how a loss of focus arrives.
    fn window_minimized_event(&mut self) {
        self.queue.push_back(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.queue.push_back(InputEvent::FocusGained);
    }
}

fn pointer_button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Primary),
        MouseButton::Right => Some(PointerButton::Secondary),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Unknown => None,
    }
}
