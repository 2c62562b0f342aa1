//! The player's settings, progress and replays, and retrying what could not be saved.

use skiffwick_formats::replay::Replay;
use skiffwick_formats::saves::SaveFile;
use skiffwick_formats::saves::progress::Progress;
use skiffwick_formats::storage::{Storage, describe};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Key;

use super::replays::{ReplaySlot, ReplayStore};
use super::runs::{LeftRun, RunStore};
use super::settings::Settings;
use super::stored::Stored;

/// A replay that could not be written.
struct UnsavedReplay {
    slot: ReplaySlot,
    replay: Replay,
}

/// Everything that is saved between sessions.
///
/// Nothing here fails: an error becomes a notice for the player, and play goes on.
pub struct Saves {
    storage: Box<dyn Storage>,
    settings: Stored<Settings>,
    progress: Stored<Progress>,
    unsaved_replays: Vec<UnsavedReplay>,
    has_left_runs: bool,
    /// Messages waiting to be shown to the player.
    pub notices: Vec<Text>,
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let (settings, progress, unsaved_replays, notices) = Default::default();
        let mut saves =
            Self { storage, settings, progress, unsaved_replays, has_left_runs: false, notices };
        saves.sync();
        saves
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
        ReplayStore::new(self.storage(), self.progress())
    }

    pub fn runs(&self) -> RunStore<'_> {
        RunStore(self.storage())
    }

    /// Whether there was a run to continue at the last [`Self::sync`].
    pub fn has_left_runs(&self) -> bool {
        self.has_left_runs
    }

    /// The latest first.
    pub fn left_runs(&mut self) -> Vec<LeftRun> {
        RunStore(&*self.storage).read_all(&mut self.notices)
    }

    /// Saves at once. The change may be applied again to a newer copy of the file, so it should
    /// set a value and not toggle it.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.settings.change(&*self.storage, &mut self.notices, change);
    }

    /// Converts and saves any bindings that are still as 0.1.0 stored them.
    pub fn place_old_keys(&mut self, layout: Vec<(Key, char)>) {
        if self.settings().old_bindings.is_some() {
            self.change_settings(move |settings| settings.place_old_keys(&layout));
        }
    }

    /// Saves at once. The change may be applied again to a newer copy of the file.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + 'static) {
        self.progress.change(&*self.storage, &mut self.notices, change);
    }

    pub fn save_replay(&mut self, slot: ReplaySlot, replay: &Replay) {
        let is_superseded =
            |it: &UnsavedReplay| it.slot == slot && slot.prefers(replay, &it.replay);
        self.unsaved_replays.retain(|unsaved| !is_superseded(unsaved));
        if let Err(cause) = self.replays().save(&slot, replay) {
            self.notices.push(text!("save-cannot-keep-replay", cause = describe(&cause)));
            self.unsaved_replays.push(UnsavedReplay { slot, replay: replay.clone() });
        }
    }

    /// Takes in what other copies of the game have saved, and tries again whatever failed here.
    pub fn sync(&mut self) {
        self.settings.sync(&*self.storage, &mut self.notices);
        self.progress.sync(&*self.storage, &mut self.notices);
        self.has_left_runs = !self.runs().ids().is_empty();
        let store = ReplayStore::new(&*self.storage, self.progress.get());
        self.unsaved_replays.retain(|it| store.save(&it.slot, &it.replay).is_err());
    }

    /// What would be lost if the program ended now.
    pub fn unsaved(&self) -> impl Iterator<Item = Text> {
        let parts = [
            (self.progress.has_unsaved(), Progress::FILE_NAME.into()),
            (self.settings.has_unsaved(), Settings::FILE_NAME.into()),
            (!self.unsaved_replays.is_empty(), text!("save-latest-replays")),
        ];
        parts.into_iter().filter(|part| part.0).map(|part| part.1)
    }
}
