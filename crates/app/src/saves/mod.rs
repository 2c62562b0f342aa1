//! What is kept between visits: settings, progress and replays.

mod progress;
mod replays;
mod settings;
mod stored;

pub use progress::{DistrictRecord, Progress, Score, TABLE_LENGTH, Table};
pub use replays::{Kept, ReplayShelf, ShelfError};
pub use settings::{SLOWEST_SPEED, Settings};
use stored::Stored;
pub use stored::{Document, SaveError, parse};

use crate::storage::Storage;

/// Nothing here fails: trouble becomes a notice for the player, and play goes on.
pub struct Saves {
    storage: Box<dyn Storage>,
    settings: Stored<Settings>,
    progress: Stored<Progress>,
    /// What the player has yet to be told.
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

    pub fn replays(&self) -> ReplayShelf<'_> {
        ReplayShelf { storage: self.storage(), mark: self.progress().mark.unwrap_or(0) }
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
