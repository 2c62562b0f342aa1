//! The lock that keeps two copies of the game from saving at the same moment.
//!
//! It only guards against a rare race, so saving goes on without it rather than fail or hang.

use std::cell::Cell;
use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

pub const LOCK_FILE: &str = "lock";
/// Far longer than a save takes. Whoever holds the lock for this long is stuck or suspended.
const PATIENCE: Duration = Duration::from_secs(2);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// Remembers whether the lock is stuck, so that the game waits for it only once.
#[derive(Clone, Debug, Default)]
pub struct Lock {
    is_stuck: Cell<bool>,
}

impl Lock {
    /// The lock is held until the file is dropped, or the program is killed. `None` where the file
    /// system has no locks, as some network ones do not, or where the lock is stuck.
    pub fn acquire(&self, folder: &Path) -> Option<File> {
        let file = File::create(folder.join(LOCK_FILE)).ok()?;
        self.wait_for(|| file.try_lock()).then_some(file)
    }

    pub(super) fn wait_for(&self, mut try_lock: impl FnMut() -> Result<(), TryLockError>) -> bool {
        let deadline = Instant::now() + if self.is_stuck.get() { Duration::ZERO } else { PATIENCE };
        loop {
            match try_lock() {
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(RETRY_INTERVAL)
                }
                outcome => {
                    self.is_stuck.set(matches!(outcome, Err(TryLockError::WouldBlock)));
                    return outcome.is_ok();
                }
            }
        }
    }
}
