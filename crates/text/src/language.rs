//! The languages that the game has.

use std::io;

use flate2::bufread::DeflateDecoder;

/// Each one's tag and deflated Fluent source, English first.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the folders of `assets/text`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..EMBEDDED.len()).map(Self)
    }

    /// Takes a tag as people and systems write it: `de`, `pt-BR` or `pt_PT.UTF-8`. Another region
    /// of the same language is better than none.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let base = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let exact = Self::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|it| base(it.tag()) == base(&tag)))
    }

    /// The first of a system's preferred languages that the game has, or else English.
    pub fn best_for(tags: impl IntoIterator<Item: AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        EMBEDDED[self.0].0
    }

    /// Its Fluent files, one after another.
    pub fn source(self) -> String {
        io::read_to_string(DeflateDecoder::new(EMBEDDED[self.0].1)).expect("build.rs packed it")
    }
}
