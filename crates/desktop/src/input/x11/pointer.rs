//! The mouse.

use std::ffi::c_uint;
use std::ptr;

use skiffwick_app::input::{InputEvent, PointerButton, WHEEL_NOTCH};
use x11_dl::xlib::{self, XButtonEvent};

use super::connection::Connection;

/// The longest side that X11 allows.
const BOUNDLESS: c_uint = i16::MAX as c_uint;

/// Only one client can hear a window's clicks, and the window library does. So ours go to an
/// invisible pane laid over it, through which keys still pass.
///
/// A press gives the pane the pointer until the release, wherever that is. macroquad gives up its
/// own hold in every frame, and so never hears of a release outside the window.
pub fn listen(Connection { xlib, display }: Connection, window: xlib::Window) {
    let events = xlib::ButtonPressMask | xlib::ButtonReleaseMask | xlib::PointerMotionMask;
    let (create, class) = (xlib.XCreateWindow, xlib::InputOnly as c_uint);
    // SAFETY: the display is open. The visual and the attributes may be null.
    unsafe {
        let (visual, attributes) = (ptr::null_mut(), ptr::null_mut());
        let pane =
            create(display, window, 0, 0, BOUNDLESS, BOUNDLESS, 0, 0, class, visual, 0, attributes);
        (xlib.XSelectInput)(display, pane, events);
        (xlib.XMapWindow)(display, pane);
    }
}

/// The server presses a fourth or fifth button for each notch of a wheel, and each time that a
/// trackpad has gone as far.
pub fn translate(event: &XButtonEvent) -> Option<InputEvent> {
    let is_down = event.type_ == xlib::ButtonPress;
    let change = if is_down { InputEvent::PointerDown } else { InputEvent::PointerUp };
    match event.button {
        xlib::Button1 => Some(change(PointerButton::Primary)),
        xlib::Button2 => Some(change(PointerButton::Middle)),
        xlib::Button3 => Some(change(PointerButton::Secondary)),
        xlib::Button4 if is_down => Some(InputEvent::Wheel(WHEEL_NOTCH)),
        xlib::Button5 if is_down => Some(InputEvent::Wheel(-WHEEL_NOTCH)),
        _ => None,
    }
}
