//! One write at a time on a thread of its own, so that a frame never waits for the disk.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

#[derive(Debug, Default)]
struct State {
    writing: Option<JoinHandle<io::Result<()>>>,
    /// Of a write that has ended, and not yet reported.
    failure: Option<io::Error>,
}

/// The write that may be under way. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Background(Arc<Mutex<State>>);

impl Background {
    /// Waits for the write before, and returns its error if it had one.
    pub fn start(&self, write: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<()> {
        self.wait();
        let mut state = self.state();
        state.writing = Some(thread::Builder::new().spawn(write)?);
        state.failure.take().map_or(Ok(()), Err)
    }

    pub fn wait(&self) {
        let mut state = self.state();
        if let Some(Ok(Err(cause))) = state.writing.take().map(JoinHandle::join) {
            state.failure = Some(cause);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
