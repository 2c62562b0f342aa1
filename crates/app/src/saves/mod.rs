//! What is saved between sessions: settings, progress and replays.

mod progress;
mod replays;
mod settings;
mod stored;

pub use progress::{DistrictRecord, Progress, Score, TABLE_LENGTH, Table};
pub use replays::{ReplayKind, ReplayStore, ReplayStoreError};
pub use settings::{SLOWEST_SPEED, Settings};
use stored::Stored;
pub use stored::{SaveError, SaveFile, parse};

use skiffwick_formats::storage::Storage;

/// The player's settings, progress and replays.
///
/// Nothing here fails: an error becomes a notice for the player, and play goes on.
pub struct Saves {
    storage: Box<dyn Storage>,
    settings: Stored<Settings>,
    progress: Stored<Progress>,
    /// Messages waiting to be shown to the player.
    pub notices: Vec<String>,
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut notices = Vec::new();
        let (settings, progress) =
            (Stored::open(&*storage, &mut notices), Stored::open(&*storage, &mut notices));
        Self { storage, settings, progress, notices }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn replays(&self) -> ReplayStore<'_> {
        ReplayStore { storage: self.storage(), mark: self.progress().mark.unwrap_or(0) }
    }

    /// Saves at once. The change may be applied again to a newer copy of the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(&*self.storage, &mut self.notices, change);
    }

    /// Saves at once. The change may be applied again to a newer copy of the file.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.progress.change(&*self.storage, &mut self.notices, change);
    }
}
