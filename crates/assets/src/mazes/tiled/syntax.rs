//! Chooses between Tiled's two syntaxes.

use super::document::Document;
use super::{tmj, tmx};
use crate::mazes::ParseError;

/// A map, a tileset or an object template.
pub fn parse(text: &str) -> Result<Document, ParseError> {
    if text.trim_start().starts_with('{') { tmj::parse(text) } else { tmx::parse(text) }
}
