//! Maps from the Tiled editor.
//!
//! `tmx` and `tmj` read the two syntaxes into one `Document`. The `Palette` says what its tiles
//! and objects mean, and `paint` lays them on a maze.

mod document;
mod layer_data;
mod library;
mod paint;
mod palette;
mod tmj;
mod tmx;

use super::{Fault, Siblings, Sketch};
use document::Document;
use library::Library;
use palette::Palette;

pub(super) fn read(text: &str, siblings: Siblings) -> Result<Sketch, Fault> {
    let document = parse(text)?;
    let Some(header) = &document.header else {
        return Err(Fault::new("this Tiled file is not a map"));
    };
    let mut library = Library::new(siblings);
    let palette = Palette::new(&document.tilesets, "", &mut library)?;
    paint::paint(header, &document.marks, &palette, &mut library)
}

/// A map, a tileset or an object template, in either syntax.
fn parse(text: &str) -> Result<Document, Fault> {
    if text.trim_start().starts_with('{') { tmj::parse(text) } else { tmx::parse(text) }
}
