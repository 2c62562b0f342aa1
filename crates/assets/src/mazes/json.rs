//! What the three JSON formats share.

use serde::Deserialize;
use serde_json::value::RawValue;
use skiffwick_text::Text;

use super::ParseError;
use super::text::{self, offset_in};

/// Parses `part`, which is all or a slice of the file's `text`.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &str, part: &'a str) -> Result<T, ParseError> {
    serde_json::from_str(part).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _place)| cause);
        let cause = ["u8", "u32", "i32", "usize"].iter().fold(cause.to_owned(), |cause, name| {
            cause.replace(&format!("expected {name}"), "expected a whole number in range")
        });
        let line = text::lines(part).nth(error.line().saturating_sub(1));
        let offset = line.map_or(0, |line| line.offset) + error.column().saturating_sub(1);
        ParseError::at(offset_in(text, part) + offset, Text::from(cause))
    })
}

/// A value that is parsed later than the object round it, so that its place is known.
pub(super) struct Located<T> {
    pub value: T,
    pub offset: usize,
}

impl<T> Located<T> {
    pub fn parse<'a>(text: &str, raw: &'a RawValue) -> Result<Self, ParseError>
    where
        T: Deserialize<'a>,
    {
        Ok(Self { value: parse(text, raw.get())?, offset: offset_in(text, raw.get()) })
    }
}
