//! The app in a running program, with the files that its effects write and the exit status.

use std::process::ExitCode;

use arboard::Clipboard;
use skiffwick_app::{App, BACKUP_EXTENSION, Effect, REPLAY_EXTENSION};
use skiffwick_text::{Text, text};

use crate::failure::Failure;
use crate::files::Output;
use crate::storage::FolderStorage;
use crate::terminal;

/// All that is needed to end the program without losing anything, even with no window.
pub struct RunningApp {
    pub app: App,
    storage: FolderStorage,
    record: Option<Output>,
    /// How the latest attempt to record went. `None` before the first.
    recording: Option<Result<(), Failure>>,
    /// Kept open, since on X11 the program that copied must serve what it copied.
    clipboard: Option<Clipboard>,
}

impl RunningApp {
    pub fn new(app: App, storage: FolderStorage, record: Option<Output>) -> Self {
        Self { app, storage, record, recording: None, clipboard: None }
    }

    /// Carries out the effects that write files or the clipboard, and yields the others.
    pub fn next_effect(&mut self) -> Option<Effect> {
        loop {
            match self.app.next_effect()? {
                Effect::Recorded(replay) => self.write_recording(replay),
                Effect::Backup { stem, bytes } => {
                    let written =
                        self.storage.hand_over("backups", &stem, BACKUP_EXTENSION, &bytes);
                    self.app.notify(match written {
                        Ok(path) => {
                            text!("desktop-backup-written", path = path.display().to_string())
                        }
                        Err(cause) => text!("desktop-backup-failed", cause = cause.to_string()),
                    });
                }
                Effect::Share { stem, bytes } => {
                    let written = self.storage.hand_over("shared", &stem, REPLAY_EXTENSION, &bytes);
                    self.app.notify(match written {
                        Ok(path) => {
                            text!("desktop-share-written", path = path.display().to_string())
                        }
                        Err(cause) => text!("desktop-share-failed", cause = cause.to_string()),
                    });
                }
                Effect::Copy(line) => {
                    let notice = match self.copy(line) {
                        Ok(()) => text!("result-copied"),
                        Err(cause) => text!("result-not-copied", cause = cause.to_string()),
                    };
                    self.app.notify(notice);
                }
                other => return Some(other),
            }
        }
    }

    fn copy(&mut self, line: String) -> Result<(), arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        self.clipboard.insert(clipboard).set_text(line)
    }

    fn write_recording(&mut self, replay: Result<Vec<u8>, String>) {
        let Some(file) = &self.record else { return };
        let replay = replay.map_err(|cause| Failure::file(file.path(), cause));
        let outcome = replay.and_then(|bytes| file.write(&bytes));
        if let Err(Failure::Bad(cause)) = &outcome {
            self.app.notify(text!("desktop-recording-failed", cause = cause));
        }
        self.recording = Some(outcome);
    }

    /// Saves everything one last time. The status tells whether that worked.
    pub fn finish(&mut self) -> ExitCode {
        self.app.save();
        while self.next_effect().is_some() {}
        let mut status = ExitCode::SUCCESS;
        match (self.recording.take(), &self.record) {
            (Some(Err(failure)), _) => status = failure.report(),
            (None, Some(file)) => {
                let file = terminal::name_of(file.path());
                terminal::warn(format_args!(
                    "warning: nothing was played, so {file} was not written"
                ));
            }
            _ => {}
        }
        let unsaved = self.app.unsaved();
        if !unsaved.is_empty() {
            status =
                Failure::Bad(format!("could not save {}", Text::joined(unsaved, " or "))).report();
        }
        status
    }
}
