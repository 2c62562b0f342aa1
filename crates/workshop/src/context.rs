//! What the workshop borrows from the app, and what it asks for in return.

use skiffwick_core::district::District;
use skiffwick_formats::storage::Storage;
use skiffwick_text::Text;
use skiffwick_ui::UiContext;

/// What the workshop and the list may use during one call.
pub struct WorkshopContext<'a> {
    pub storage: &'a dyn Storage,
    pub ui: &'a mut UiContext,
    /// Yields a seed for each generated district.
    pub fresh_seed: &'a mut dyn FnMut() -> u64,
    /// Messages for the caller to show to the player.
    pub notices: Vec<Text>,
}

impl WorkshopContext<'_> {
    pub(crate) fn notify(&mut self, message: Text) {
        self.notices.push(message);
    }
}

/// A change of screen that the player has asked for.
#[derive(Debug)]
pub enum Request {
    Leave,
    Play(District),
    Practise(District),
    /// Play it with nothing saved, and come straight back.
    TestPlay(District),
    /// Open the workshop with its draft.
    OpenWorkshop,
    /// Open the workshop with the district that was read from this file.
    Edit {
        file: String,
        district: District,
    },
}
