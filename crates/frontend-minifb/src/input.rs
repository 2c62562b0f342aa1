//! The window's input, as an [`InputSource`]. minifb calls back for keys, and is asked for the rest.
//! On X11 it is heeded only for closing the window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::{InputCallback, MouseButton, MouseMode};
use skiffwick_app::input::{InputEvent, InputSource, Key, PointerButton, WHEEL_NOTCH};
use skiffwick_desktop::Session;
#[cfg(target_os = "linux")]
use skiffwick_desktop::input::{X11Input, X11Window};
use skiffwick_desktop::input::{is_text, learn_legend};

use crate::keys;

/// minifb passes on each system's own units.
const UNITS_IN_A_NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };
const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

type Queue = Rc<RefCell<VecDeque<InputEvent>>>;

struct Keyboard {
    queue: Queue,
    /// The Shift and Alt keys that are down.
    modifiers: Vec<Key>,
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let Some(typed) = char::from_u32(code) else { return };
        let queue = &mut self.queue.borrow_mut();
        if cfg!(target_os = "macos") && self.modifiers.is_empty() {
            learn_legend(queue, typed);
        }
        queue.extend(is_text(typed).then_some(InputEvent::Text(typed)));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let key = keys::translate(key);
        self.modifiers.retain(|&held| held != key);
        if is_down && matches!(key, Key::LeftShift | Key::RightShift | Key::LeftAlt | Key::RightAlt)
        {
            self.modifiers.push(key);
        }
        let event = if is_down { InputEvent::KeyDown } else { InputEvent::KeyUp };
        self.queue.borrow_mut().push_back(event(key));
    }
}

/// The queue, and what was so when minifb was last asked.
#[derive(Default)]
pub struct Input {
    queue: Queue,
    #[cfg(target_os = "linux")]
    x11: Option<X11Input>,
    has_focus: bool,
    pointer: Option<InputEvent>,
    held: [bool; BUTTONS.len()],
}

impl Input {
    /// `input_method` is the value of `XMODIFIERS`.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn listen(window: &mut minifb::Window, input_method: &str, session: &mut Session) -> Self {
        #[cfg(target_os = "linux")]
        if let Some(id) = crate::window::x11_id(window)
            && let Some(x11) = X11Input::open(X11Window::Id(id), input_method)
        {
            session.place_old_keys(x11.first_layout());
            return Self { x11: Some(x11), ..Self::default() };
        }
        let input = Self::default();
        let keyboard = Keyboard { queue: input.queue.clone(), modifiers: Vec::new() };
        window.set_input_callback(Box::new(keyboard));
        input
    }

    /// Call it once in every frame, when the window has been updated.
    pub fn collect(&mut self, window: &mut minifb::Window, session: &Session) {
        self.collect_devices(window, session);
        if !window.is_open() {
            self.push(InputEvent::Close);
        }
    }

    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn collect_devices(&mut self, window: &mut minifb::Window, session: &Session) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            return x11.collect(&mut self.queue.borrow_mut(), session.takes_text());
        }
        self.poll_pointer(window);
        self.poll_focus(window.is_active());
    }

    fn push(&self, event: InputEvent) {
        self.queue.borrow_mut().push_back(event);
    }

    /// Only changes are reported: with no window manager, a window takes keys but never has focus.
    fn poll_focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            self.push(if has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
        }
    }

    /// A click that begins and ends between two calls is lost.
    fn poll_pointer(&mut self, window: &minifb::Window) {
        if let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) {
            let moved = InputEvent::PointerMoved { x: x as i32, y: y as i32 };
            if self.pointer.replace(moved) != Some(moved) {
                self.push(moved);
            }
        }
        for (index, (theirs, ours)) in BUTTONS.into_iter().enumerate() {
            let is_down = window.get_mouse_down(theirs);
            if std::mem::replace(&mut self.held[index], is_down) != is_down {
                self.push(if is_down {
                    InputEvent::PointerDown(ours)
                } else {
                    InputEvent::PointerUp(ours)
                });
            }
        }
        if let Some((_, turn)) = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) {
            self.push(InputEvent::Wheel(
                (turn / UNITS_IN_A_NOTCH * WHEEL_NOTCH as f32).round() as i32
            ));
        }
    }
}

impl InputSource for Input {
    fn next_event(&mut self) -> Option<InputEvent> {
        self.queue.borrow_mut().pop_front()
    }
}
