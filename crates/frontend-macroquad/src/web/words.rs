//! The page's own words, in the game's language.

use std::cell::RefCell;

use serde_json::json;
use skiffwick_app::{Text, Translator, text};

use super::page;

thread_local! {
    /// Storage has things to say too, and is called by the app, so it cannot ask the app.
    static TRANSLATOR: RefCell<Option<Translator>> = const { RefCell::new(None) };
}

pub fn translate(text: &Text) -> String {
    TRANSLATOR.with_borrow_mut(|it| it.get_or_insert_default().translate(text).into_owned())
}

/// Gives the page its words, unless it already has them in this language.
pub fn follow(translator: &Translator) {
    let language = translator.language();
    if TRANSLATOR.replace(Some(translator.clone())).is_some_and(|it| it.language() == language) {
        return;
    }
    let words = [
        ("toolbar", text!("page-toolbar")),
        ("files", text!("page-files")),
        ("fullScreen", text!("page-full-screen")),
        ("filesHelp", text!("page-files-help")),
        ("open", text!("page-open")),
        ("close", text!("page-close")),
        ("districts", text!("page-districts")),
        ("replays", text!("page-replays")),
        ("saves", text!("page-saves")),
        ("download", text!("page-download")),
        ("version", text!("page-version", version = env!("CARGO_PKG_VERSION"))),
        ("licence", text!("page-licence")),
        ("libraries", text!("page-libraries")),
        ("noStorage", text!("page-no-storage")),
        // The page fills in the cause, since by then this program may have stopped.
        ("failure", text!("page-failure", cause = "{cause}")),
        ("graphicsLost", text!("page-graphics-lost")),
    ];
    let words = json!(words.map(|(name, text)| (name, translate(&text))));
    page::send_words(&json!({ "language": language.tag(), "words": words }));
}
