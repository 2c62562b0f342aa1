//! Tells whether the window has events waiting, which macroquad cannot say without drawing, and
//! on X11 which window it is.

#[cfg(target_os = "linux")]
pub use x11::EventWatch;

/// Elsewhere there is a real GPU, and it costs little to draw a still picture again.
#[cfg(not(target_os = "linux"))]
pub struct EventWatch;

#[cfg(not(target_os = "linux"))]
impl EventWatch {
    pub fn open() -> Self {
        Self
    }

    pub fn has_events(&self) -> Option<bool> {
        None
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "calls three functions of Xlib and GLX")]
mod x11 {
    use std::ffi::{c_int, c_ulong, c_void};

    use libloading::Library;
    use skiffwick_desktop::input::X11Window;

    type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
    type CurrentDrawable = unsafe extern "C" fn() -> c_ulong;
    type Pending = unsafe extern "C" fn(*mut c_void) -> c_int;

    /// Asks Xlib whether events are waiting.
    pub struct EventWatch(Option<Functions>);

    struct Functions {
        current_display: CurrentDisplay,
        current_drawable: CurrentDrawable,
        pending: Pending,
        /// The functions are good for as long as these stay loaded.
        _libraries: [Library; 2],
    }

    impl Functions {
        fn load() -> Option<Self> {
            // SAFETY: both libraries are safe to load, and the types are those of glx.h and Xlib.h.
            unsafe {
                let glx = Library::new("libGL.so.1").ok()?;
                let xlib = Library::new("libX11.so.6").ok()?;
                let current_display = *glx.get(b"glXGetCurrentDisplay").ok()?;
                let current_drawable = *glx.get(b"glXGetCurrentDrawable").ok()?;
                let pending = *xlib.get(b"XPending").ok()?;
                Some(Self { current_display, current_drawable, pending, _libraries: [glx, xlib] })
            }
        }
    }

    impl EventWatch {
        pub fn open() -> Self {
            Self(Functions::load())
        }

        /// Nothing, if miniquad has fallen back on EGL.
        pub fn window(&self) -> Option<X11Window> {
            // SAFETY: it has no preconditions.
            let drawable = unsafe { (self.0.as_ref()?.current_drawable)() };
            (drawable != 0).then_some(X11Window::Behind(drawable))
        }

        /// Nothing, if there is no telling.
        pub fn has_events(&self) -> Option<bool> {
            let Functions { current_display, pending, .. } = self.0.as_ref()?;
            // SAFETY: the first call has no preconditions. It gives null, or the display of this
            // thread's OpenGL context, which stays open for as long as that context is current.
            unsafe {
                let display = current_display();
                (!display.is_null()).then(|| pending(display) > 0)
            }
        }
    }
}
