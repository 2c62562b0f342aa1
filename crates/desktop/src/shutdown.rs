//! The ways in which a program is ended from outside: a signal, or the loss of its display.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::running::RunningApp;

#[cfg(unix)]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM];

/// Turns the signals that would end the program into a request to close.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> Self {
        let caught = Arc::new(AtomicUsize::new(0));
        for &signal in SIGNALS {
            signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)
                .expect("these signals can be caught");
        }
        Self(caught)
    }

    pub fn caught(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }

    /// Lets a caught signal end the program, so that a shell sees what happened.
    pub fn pass_on(&self) {
        if let Some(signal) = self.caught() {
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

struct SaveOnExit(Weak<RefCell<RunningApp>>);

impl Drop for SaveOnExit {
    fn drop(&mut self) {
        if let Some(running) = self.0.upgrade()
            && let Ok(mut running) = running.try_borrow_mut()
        {
            _ = running.finish();
        }
    }
}

thread_local! {
    static SAVE_ON_EXIT: RefCell<Option<SaveOnExit>> = const { RefCell::new(None) };
}

/// When the X server goes, Xlib calls `exit` and never returns to us. But `exit` does drop this
/// thread's locals, so one of those saves the game if it has not been dropped by then.
pub fn save_on_exit(running: &Rc<RefCell<RunningApp>>) {
    SAVE_ON_EXIT.set(Some(SaveOnExit(Rc::downgrade(running))));
}
