//! Something to say, before it is put into a language.

use std::borrow::Cow;

/// A message of `assets/text`, with its variables: `text!("table-rank", rank = 3)`.
///
/// The id is a literal, so that a test can find every message that is missing or unused.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::Message($id, vec![$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// Something to say. It displays in English, as the command line and stored labels want it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// The same in every language, such as a player's name or a file's.
    Verbatim(Cow<'static, str>),
    /// Made by [`text!`].
    Message(&'static str, Vec<(&'static str, Argument)>),
    /// With its thousands grouped.
    Number(u32),
    /// Parts, and what goes between them.
    Joined(Vec<Text>, &'static str),
    /// A player is shown `text`, but it displays as `original`, such as the system's own words.
    Paraphrase { original: String, text: Box<Text> },
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number, by which the message may choose a plural form.
    Count(i64),
    Text(Text),
}

impl Text {
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string().into())
    }

    /// Leaves out the parts that are empty.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self::Joined(parts.into_iter().filter(|part| !part.is_empty()).collect(), separator)
    }

    /// Short facts in a line, with dots between them.
    pub fn facts(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, "\u{a0}· ")
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Verbatim(text) => text.is_empty(),
            Self::Joined(parts, _) => parts.is_empty(),
            Self::Message(..) | Self::Number(_) | Self::Paraphrase { .. } => false,
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl From<&'static str> for Text {
    fn from(text: &'static str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

const LARGEST_COUNT: i128 = 1 << 53;

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(count: $integer) -> Self {
                // Fluent's numbers are floats, which would round one that a file made huge.
                match count as i128 {
                    ..LARGEST_COUNT => Self::Count(count as i64),
                    _ => count.to_string().into(),
                }
            }
        }
    )*};
}

counts!(u8, u16, u32, u64, usize, i32);
