//! Keeps the document's unsaved work safe: in the draft, or else in a file beside the districts.

use std::io;

use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_formats::storage::{Storage, describe};
use skiffwick_text::{Text, text};

use super::document::Document;
use super::draft::{DraftFile, DraftOutcome};
use super::save_state::SaveState;

/// The draft, and a [`SaveState`] for each time that the player has started anew, so that undoing a
/// new start brings back the old district's file as well as its cells.
pub struct WorkKeeper {
    draft: DraftFile,
    states: Vec<SaveState>,
    /// The document's start when it was last looked at.
    start: usize,
    /// The file that the player was last told holds their work in place of the draft.
    told_of: Option<String>,
}

impl WorkKeeper {
    /// With the draft's district, or the starter if there is none.
    pub fn open(storage: &dyn Storage, notices: &mut Vec<Text>) -> (Self, District) {
        let mut draft = DraftFile::default();
        let found = draft.read(storage, notices).unwrap_or_else(|cause| {
            notices.push(text!("draft-unreadable", cause = describe(&cause)));
            None
        });
        let (state, district) = found.unwrap_or_else(|| {
            let starter = mazes::starter();
            (SaveState::new(&starter, None), starter)
        });
        (Self { draft, states: vec![state], start: 0, told_of: None }, district)
    }

    pub fn state(&mut self) -> &mut SaveState {
        &mut self.states[self.start]
    }

    /// Call just before the document starts anew with this district.
    pub fn expect(&mut self, district: &District, file: Option<&str>) {
        self.states.truncate(self.start + 1);
        self.states.push(SaveState::new(district, file));
    }

    /// Call after anything that may have changed the document's start. If a new start has displaced
    /// unsaved work that cannot be set aside, it is undone.
    pub fn follow(
        &mut self,
        document: &mut Document,
        storage: &dyn Storage,
        notices: &mut Vec<Text>,
    ) {
        if let Some(displaced) = document.previous().filter(|_| document.start() > self.start) {
            match self.state().set_aside(displaced, storage) {
                Ok(file) => notices.extend(file.map(|file| text!("draft-set-aside", file = file))),
                Err(cause) => {
                    notices.push(text!("draft-cannot-set-aside", cause = describe(&cause)));
                    document.undo();
                }
            }
        }
        self.start = document.start();
    }

    pub fn keep(
        &mut self,
        district: &District,
        storage: &dyn Storage,
        notices: &mut Vec<Text>,
    ) -> io::Result<()> {
        let state = &mut self.states[self.start];
        match self.draft.write(state, district, storage)? {
            DraftOutcome::Written => state.discard_aside(storage),
            DraftOutcome::Taken => {
                let file = state.set_aside(district, storage)?;
                if let Some(file) = file.filter(|file| self.told_of.as_ref() != Some(file)) {
                    notices.push(text!("draft-taken", file = &file));
                    self.told_of = Some(file);
                }
            }
        }
        Ok(())
    }
}
