//! Everything that the game says, in every language. The messages are in `assets/text`.
//!
//! Code makes a [`Text`], which is in no language yet. A [`Translator`] turns it into words when it
//! is shown.
//!
//! ```
//! use skiffwick_text::{Language, Text, Translator};
//!
//! let translator = Translator::new(Language::best_for(["en_GB.UTF-8"]));
//! assert_eq!(translator.translate(&Text::Number(12_345)), "12,345");
//! ```

mod language;
mod text;
mod translator;

pub use language::Language;
pub use text::{Argument, Text};
pub use translator::Translator;
