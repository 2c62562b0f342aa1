//! Puts a [`Text`] into one language.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Argument, Language, Text, text};

/// The messages of one language. It is cheap to clone.
#[derive(Clone)]
pub struct Translator {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
    keeps_originals: bool,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // The marks that isolate right-to-left text would be drawn as missing glyphs.
        bundle.set_use_isolating(false);
        // A message that a translation lacks, or that is malformed there, stays in English.
        for language in [Language::default(), language].chunk_by(|a, b| a == b) {
            let parsed = FluentResource::try_new(language[0].source());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        Self { language, bundle: Rc::new(bundle), keeps_originals: false }
    }

    /// English, with the original of each [`Text::Paraphrase`].
    fn for_display() -> Self {
        Self { keeps_originals: true, ..Self::default() }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn translate<'a>(&'a self, text: &'a Text) -> Cow<'a, str> {
        match text {
            Text::Verbatim(text) => Cow::Borrowed(text),
            Text::Message(id, arguments) => self.message(id, arguments),
            Text::Paraphrase { original, .. } if self.keeps_originals => Cow::Borrowed(original),
            Text::Paraphrase { text, .. } => self.translate(text),
            Text::Number(small @ ..1000) => small.to_string().into(),
            Text::Number(large) => {
                let (thousands, units) =
                    (Text::Number(large / 1000), format!("{:03}", large % 1000));
                let grouped = text!("number-grouped", thousands = thousands, units = units);
                self.translate(&grouped).into_owned().into()
            }
            Text::Joined(parts, separator) => parts
                .iter()
                .map(|part| self.translate(part))
                .collect::<Vec<_>>()
                .join(separator)
                .into(),
        }
    }

    fn message<'a>(
        &'a self,
        id: &'a str,
        arguments: &'a [(&'static str, Argument)],
    ) -> Cow<'a, str> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message is called {id:?}");
        let Some(pattern) = pattern else { return id.into() };

        let value = |argument: &'a Argument| match argument {
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Text(text) => FluentValue::String(self.translate(text)),
        };
        let values: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        thread_local!(static ENGLISH: Translator = Translator::for_display());
        ENGLISH.with(|english| out.pad(&english.translate(self)))
    }
}

impl Default for Translator {
    fn default() -> Self {
        Self::new(Language::default())
    }
}

impl fmt::Debug for Translator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Translator({})", self.language.tag())
    }
}
