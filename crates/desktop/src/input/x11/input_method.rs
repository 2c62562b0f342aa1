//! Text that takes several keys: dead keys, the Compose key, and input methods such as IBus.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_ulong, c_void};
use std::ptr;

use x11_dl::xlib::{self, XIC, XIM, XIMCallback, XKeyEvent, XPointer};

use super::connection::Connection;

/// Xlib's own method, which knows dead keys and the Compose key.
const BUILT_IN: &CStr = c"@im=none";
/// The player's, and then one that is sure to have every accent.
const LOCALES: [&CStr; 2] = [c"", c"C.UTF-8"];

thread_local! {
    /// Null until text is first wanted, and again if the input method's program ends.
    static CONTEXT: Cell<XIC> = const { Cell::new(ptr::null_mut()) };
}

/// It is on only while text is wanted, so that it never holds back a key that steers.
pub struct InputMethod {
    connection: Connection,
    window: xlib::Window,
    /// As `XMODIFIERS` names it.
    name: CString,
    is_on: bool,
}

impl InputMethod {
    pub fn new(connection: Connection, window: xlib::Window, name: &str) -> Self {
        Self { connection, window, name: CString::new(name).unwrap_or_default(), is_on: false }
    }

    pub fn switch(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.is_on, is_on) == is_on {
            return;
        }
        // Not at the start, since Xlib then reads half a megabyte of key sequences.
        if is_on && CONTEXT.get().is_null() {
            let open = || self.open(&self.name).or_else(|| self.open(BUILT_IN));
            CONTEXT.set(in_utf8_locale(self.connection, open).unwrap_or(ptr::null_mut()));
        }
        let (xlib, context) = (self.connection.xlib, CONTEXT.get());
        if !context.is_null() {
            // SAFETY: a context is good until `forget` is called.
            unsafe {
                if is_on { (xlib.XSetICFocus)(context) } else { (xlib.XUnsetICFocus)(context) }
            }
        }
    }

    /// Finished text arrives as the press of a key with no code.
    pub fn finished_text(&self, press: &XKeyEvent) -> String {
        let (lookup, context) = (self.connection.xlib.Xutf8LookupString, CONTEXT.get());
        let (mut press, mut symbol, mut status) = (*press, 0, xlib::XBufferOverflow);
        let (mut bytes, mut length) = (Vec::<u8>::new(), 64);
        while !context.is_null() && status == xlib::XBufferOverflow {
            bytes.resize(length as usize, 0);
            let buffer = bytes.as_mut_ptr().cast();
            // SAFETY: the context is good, and the buffer has that length.
            length =
                unsafe { lookup(context, &mut press, buffer, length, &mut symbol, &mut status) };
        }
        bytes.truncate(length as usize);
        String::from_utf8(bytes).unwrap_or_default()
    }

    fn open(&self, name: &CStr) -> Option<XIC> {
        unsafe extern "C" fn forget(_: XIM, _: XPointer, _: XPointer) {
            CONTEXT.set(ptr::null_mut());
        }
        let Connection { xlib, display } = self.connection;
        let on_end = XIMCallback { client_data: ptr::null_mut(), callback: Some(forget) };
        // The method shows unfinished text in a window of its own.
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong;
        let end = ptr::null_mut::<c_void>();
        // SAFETY: each list of names and values has Xlib's types, and ends in null. Xlib copies them.
        unsafe {
            (xlib.XSetLocaleModifiers)(name.as_ptr());
            let method = (xlib.XOpenIM)(display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            if method.is_null() {
                return None;
            }
            (xlib.XSetIMValues)(method, xlib::XNDestroyCallback_0.as_ptr(), &raw const on_end, end);
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                style,
                xlib::XNClientWindow_0.as_ptr(),
                self.window,
                xlib::XNFocusWindow_0.as_ptr(),
                self.window,
                end,
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            Some(context)
        }
    }
}

/// Xlib picks its key sequences by the C locale, and a Rust program has only the plainest.
fn in_utf8_locale<T>(connection: Connection, work: impl FnOnce() -> T) -> T {
    // SAFETY: no other thread sets the locale, and glibc never frees the tables of one that has been
    // in use, so a thread that is reading them comes to no harm.
    unsafe {
        _ = LOCALES.into_iter().any(|name| {
            !libc::setlocale(libc::LC_CTYPE, name.as_ptr()).is_null()
                && CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
                && (connection.xlib.XSupportsLocale)() != 0
        });
        let outcome = work();
        libc::setlocale(libc::LC_CTYPE, c"C".as_ptr());
        outcome
    }
}
