//! Tells the formats apart by their contents, since people name files freely.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Fault, Siblings, Sketch, bits, grid, json, movingai, native, text, thin, tiled};

/// A drawing may have a title above it, of up to this many lines that are not blank.
const TITLE_LINES: usize = 20;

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
    if text.trim_start().starts_with('{') {
        return match json::parse(text, text)? {
            Keys { rows: Some(_), .. } => native::read(text),
            Keys { layers: Some(_), .. } | Keys { tilewidth: Some(_), .. } => {
                tiled::read(text, siblings)
            }
            Keys { cells: Some(_), .. } | Keys { width: Some(_), .. } => bits::read(text),
            _ => native::read(text),
        };
    }
    // A text grid may begin with `<` too: it is a current.
    if ["<?xml", "<map", "<!", "<tileset"].iter().any(|start| text.trim_start().starts_with(start))
    {
        return tiled::read(text, siblings);
    }
    for line in text::lines(text).filter(|line| !line.is_blank()).take(TITLE_LINES + 1) {
        let from_here = text::lines_from(text, line.offset);
        if movingai::is_first_line(line.text) {
            return movingai::read(from_here);
        } else if thin::is_post_line(line.text) {
            return thin::read(from_here);
        }
    }
    grid::read(text)
}
