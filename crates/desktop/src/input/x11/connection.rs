//! Our own connection to the X server, beside the window library's.

use std::ffi::{CStr, c_int};
use std::{mem, ptr};

use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, Xlib};

/// A window of this program, as far as its library tells.
#[derive(Clone, Copy, Debug)]
pub enum X11Window {
    Id(xlib::Window),
    /// The window for which this GLX drawable was made.
    Behind(xlib::XID),
}

/// It is never closed, so every copy stays good until the program ends.
#[derive(Clone, Copy)]
pub struct Connection {
    pub xlib: &'static Xlib,
    pub display: *mut Display,
}

impl Connection {
    pub fn open(name: Option<&CStr>) -> Option<Self> {
        let xlib = Box::leak(Box::new(Xlib::open().ok()?));
        // SAFETY: it takes a C string, or null for the usual display.
        let display = unsafe { (xlib.XOpenDisplay)(name.map_or(ptr::null(), CStr::as_ptr)) };
        (!display.is_null()).then_some(Self { xlib, display })
    }

    /// Never waits.
    pub fn next_event(self) -> Option<XEvent> {
        // SAFETY: the display is open, and an event is plain data.
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                let mut event = mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }

    pub fn find(self, window: X11Window) -> Option<xlib::Window> {
        /// A client counts its ids up in the low bits, of which it has at least these. So no id
        /// that differs only there can be another program's.
        const COUNTER: xlib::XID = (1 << 18) - 1;
        match window {
            X11Window::Id(id) => Some(id),
            X11Window::Behind(drawable) => {
                (drawable & !COUNTER..=drawable).rev().find(|&id| self.takes_keys(id))
            }
        }
    }

    fn takes_keys(self, id: xlib::XID) -> bool {
        unsafe extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
            0
        }
        // SAFETY: the attributes are plain data. An id that is no window's is an error, which comes
        // before the call returns, and for which the usual handler would end the program.
        unsafe {
            let mut attributes = mem::zeroed();
            let usual = (self.xlib.XSetErrorHandler)(Some(ignore));
            let status = (self.xlib.XGetWindowAttributes)(self.display, id, &mut attributes);
            (self.xlib.XSetErrorHandler)(usual);
            status != 0 && attributes.all_event_masks & xlib::KeyPressMask != 0
        }
    }
}
