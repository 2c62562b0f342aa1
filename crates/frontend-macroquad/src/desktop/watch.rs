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
    use x11_dl::glx::Glx;
    use x11_dl::xlib::Xlib;

    pub struct EventWatch(Option<(Glx, Xlib)>);

    impl EventWatch {
        pub fn open() -> Self {
            Self(Glx::open().ok().zip(Xlib::open().ok()))
        }

        /// Nothing, if there is no telling.
        pub fn has_events(&self) -> Option<bool> {
            let (glx, xlib) = self.0.as_ref()?;
            // SAFETY: the first call has no preconditions. It gives null, or the display of this
            // thread's OpenGL context, which stays open for as long as that context is current.
            unsafe {
                let display = (glx.glXGetCurrentDisplay)();
                (!display.is_null()).then(|| (xlib.XPending)(display) > 0)
            }
        }
    }
}
