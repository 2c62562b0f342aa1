//! Tells the formats apart by their contents, since people name files freely.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Fault, Siblings, Sketch, bits, grid, json, movingai, native, text, thin, tiled};

/// How many lines that are not blank may come before the one that shows the format.
const TITLE_LINES: usize = 20;
/// A `<` alone will not do: in a text grid it is a current.
const XML_OPENINGS: [&str; 4] = ["<?xml", "<map", "<!", "<tileset"];

/// The keys that set the JSON formats apart.
#[derive(Deserialize)]
struct Keys {
    rows: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    cells: Option<IgnoredAny>,
    width: Option<IgnoredAny>,
}

pub(super) fn sketch(text: &str, siblings: Siblings) -> Result<Sketch, Fault> {
    for line in text::lines(text).filter(|line| !line.is_blank()).take(TITLE_LINES + 1) {
        let opening = line.text.trim_start();
        let from_here = text::lines_from(text, line.offset);
        if opening.starts_with('{') {
            return any_json(&without_title(text, line.offset), siblings);
        } else if XML_OPENINGS.iter().any(|xml| opening.starts_with(xml)) {
            return tiled::read(&without_title(text, line.offset), siblings);
        } else if movingai::is_first_line(line.text) {
            return movingai::read(from_here);
        } else if thin::is_post_line(line.text) {
            return thin::read(from_here);
        }
    }
    grid::read(text)
}

/// Spaces take its place, so that offsets into the rest still hold.
fn without_title(text: &str, length: usize) -> Cow<'_, str> {
    if length == 0 { text.into() } else { (" ".repeat(length) + &text[length..]).into() }
}

fn any_json(text: &str, siblings: Siblings) -> Result<Sketch, Fault> {
    match json::parse(text, text)? {
        Keys { rows: Some(_), .. } => native::read(text),
        Keys { layers: Some(_), .. } | Keys { tilewidth: Some(_), .. } => {
            tiled::read(text, siblings)
        }
        Keys { cells: Some(_), .. } | Keys { width: Some(_), .. } => bits::read(text),
        _ => native::read(text),
    }
}
