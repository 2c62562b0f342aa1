//! The keyboard and the mouse on X11, where both window libraries name a key by the layout's
//! symbol, and so report nothing for a Cyrillic or Greek one.
//!
//! This uses Xlib, which both have already loaded, because it alone speaks to input methods.

#![expect(unsafe_code, reason = "calls Xlib")]

mod connection;
mod input_method;
mod keysyms;
mod layout;
mod pointer;

use std::collections::VecDeque;
use std::ffi::CStr;

use skiffwick_app::input::{InputEvent, Key};
use x11_dl::xlib::{self, XButtonEvent, XEvent, XKeyEvent, XMotionEvent};

use connection::Connection;
pub use connection::X11Window;
use input_method::InputMethod;
use layout::Layout;

/// Ctrl and Super.
const SHORTCUT_MODIFIERS: u32 = xlib::ControlMask | xlib::Mod4Mask;

/// The keys, text, mouse and focus of one window, in place of those that its library reports. The
/// server sends it nothing that is typed into another.
pub struct X11Input {
    connection: Connection,
    layout: Layout,
    input_method: InputMethod,
    /// As last reported.
    legends: Option<Vec<(Key, char)>>,
    /// With no window manager, a window takes keys without ever being told that it has the focus.
    has_focus: bool,
}

impl X11Input {
    /// `input_method` is the value of `XMODIFIERS`.
    pub fn open(window: X11Window, input_method: &str) -> Option<Self> {
        Self::open_on(None, window, input_method)
    }

    /// On a display other than the one that `DISPLAY` names.
    pub fn open_on(display: Option<&CStr>, window: X11Window, input_method: &str) -> Option<Self> {
        let connection = Connection::open(display)?;
        let window = connection.find(window)?;
        let layout = Layout::follow(connection)?;
        let events = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        // SAFETY: the display is open.
        unsafe { (connection.xlib.XSelectInput)(connection.display, window, events) };
        pointer::listen(connection, window);
        // SAFETY: the display is open.
        unsafe { (connection.xlib.XSync)(connection.display, xlib::False) };
        let input_method = InputMethod::new(connection, window, input_method);
        Some(Self { connection, layout, input_method, legends: None, has_focus: true })
    }

    /// The legends of the first of the player's layouts, whichever is in use.
    pub fn first_layout(&self) -> Vec<(Key, char)> {
        self.layout.legends_of(0)
    }

    /// Call it once in every frame.
    pub fn collect(&mut self, queue: &mut VecDeque<InputEvent>, takes_text: bool) {
        if self.legends.is_none() {
            self.report_legends(queue);
        }
        self.input_method.switch(takes_text && self.has_focus);
        while let Some(mut event) = self.connection.next_event() {
            if self.layout.observe(&mut event) {
                self.report_legends(queue);
            }
            let mut copy = event;
            // SAFETY: the event came from an open display.
            let is_taken = unsafe { (self.connection.xlib.XFilterEvent)(&mut copy, 0) != 0 };
            // The input method may keep a press for itself, but no key may be left held.
            if !(is_taken && event.get_type() == xlib::KeyPress) {
                self.translate(event, queue);
            }
            self.input_method.switch(takes_text && self.has_focus);
        }
    }

    fn report_legends(&mut self, queue: &mut VecDeque<InputEvent>) {
        let legends = self.layout.legends();
        if self.legends.as_ref() != Some(&legends) {
            queue.extend(legends.iter().map(|&(key, legend)| InputEvent::Legend(key, legend)));
            self.legends = Some(legends);
        }
    }

    fn translate(&mut self, event: XEvent, queue: &mut VecDeque<InputEvent>) {
        match event.get_type() {
            xlib::KeyPress => self.press(&event.into(), queue),
            xlib::KeyRelease => {
                let code = XKeyEvent::from(event).keycode as u8;
                queue.push_back(InputEvent::KeyUp(self.layout.key(code)));
            }
            xlib::MotionNotify => {
                let XMotionEvent { x, y, .. } = event.into();
                queue.push_back(InputEvent::PointerMoved { x, y });
            }
            xlib::ButtonPress | xlib::ButtonRelease => {
                let button = XButtonEvent::from(event);
                if button.type_ == xlib::ButtonPress {
                    queue.push_back(InputEvent::PointerMoved { x: button.x, y: button.y });
                }
                queue.extend(pointer::translate(&button));
            }
            xlib::FocusIn => {
                self.has_focus = true;
                queue.push_back(InputEvent::FocusGained);
            }
            xlib::FocusOut => {
                self.has_focus = false;
                queue.push_back(InputEvent::FocusLost);
            }
            _ => {}
        }
    }

    fn press(&self, press: &XKeyEvent, queue: &mut VecDeque<InputEvent>) {
        if press.keycode == 0 {
            let text = self.input_method.finished_text(press);
            return queue.extend(text.chars().filter(|it| !it.is_control()).map(InputEvent::Text));
        }
        queue.push_back(InputEvent::KeyDown(self.layout.key(press.keycode as u8)));
        if press.state & SHORTCUT_MODIFIERS == 0 {
            queue.extend(self.layout.text(press).map(InputEvent::Text));
        }
    }
}
