//! Tells whether the window has events waiting, which macroquad cannot say without drawing.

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
#[expect(unsafe_code, reason = "calls two functions of Xlib and GLX")]
mod x11 {
    use std::ffi::{c_int, c_void};

    // Full bindings would add 100 KB to the program, and look up some 800 functions at its start.
    use libloading::Library;

    type CurrentDisplay = unsafe extern "C" fn() -> *mut c_void;
    type Pending = unsafe extern "C" fn(*mut c_void) -> c_int;

    /// Asks Xlib whether events are waiting.
    pub struct EventWatch(Option<Functions>);

    struct Functions {
        current_display: CurrentDisplay,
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
                let pending = *xlib.get(b"XPending").ok()?;
                Some(Self { current_display, pending, _libraries: [glx, xlib] })
            }
        }
    }

    impl EventWatch {
        pub fn open() -> Self {
            Self(Functions::load())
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
