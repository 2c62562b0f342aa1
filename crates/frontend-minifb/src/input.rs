//! minifb's input, as an [`InputSource`]. It calls back for keys, and is asked for the rest.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::{InputCallback, MouseButton, MouseMode};
use skiffwick_app::input::{InputEvent, InputSource, PointerButton};

use crate::keys;

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<VecDeque<InputEvent>>>);

impl InputCallback for Queue {
    fn add_char(&mut self, code: u32) {
        let typed = char::from_u32(code).filter(|character| !character.is_control());
        self.0.borrow_mut().extend(typed.map(InputEvent::Text));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let event = if is_down { InputEvent::KeyDown } else { InputEvent::KeyUp };
        self.0.borrow_mut().push_back(event(keys::translate(key)));
    }
}

/// The queue, and what was so when minifb was last asked.
#[derive(Default)]
pub struct Input {
    queue: Queue,
    has_focus: bool,
    pointer: Option<InputEvent>,
    held: [bool; BUTTONS.len()],
}

impl Input {
    pub fn keyboard(&self) -> Box<dyn InputCallback> {
        Box::new(self.queue.clone())
    }

    pub fn push(&self, event: InputEvent) {
        self.queue.0.borrow_mut().push_back(event);
    }

    /// Only changes are reported: with no window manager, a window takes keys but never has focus.
    pub fn poll_focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            self.push(if has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
        }
    }

    /// A click that begins and ends between two calls is lost.
    pub fn poll_pointer(&mut self, window: &minifb::Window) {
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
            self.push(InputEvent::Wheel(turn.signum() as i32));
        }
    }
}

impl InputSource for Input {
    fn next_event(&mut self) -> Option<InputEvent> {
        self.queue.0.borrow_mut().pop_front()
    }
}
