//! Reads a map, with the files that it links to.

use skiffwick_text::text;

use super::library::Library;
use super::palette::Palette;
use super::strokes::Map;
use super::{paint, syntax};
use crate::mazes::{Legend, ParseError, ParsedMaze, Siblings};

pub fn read(text: &str, siblings: Siblings, legend: &Legend) -> Result<ParsedMaze, ParseError> {
    let document = syntax::parse(text)?;
    let Some(header) = &document.header else {
        return Err(ParseError::new(text!("tiled-not-a-map")));
    };
    let mut library = Library::new(siblings);
    let palette = Palette::new(&document.tilesets, "", &mut library)?;
    let map = Map::new(header.tile_size, &document.marks, &palette, &mut library)?;
    let parsed = paint::paint(header, &map, legend)?;
    Ok(ParsedMaze { images: [document.images.clone(), library.images].concat(), ..parsed })
}

/// The images that a map or a tileset names. Any other text names none.
pub fn images_in(text: &str) -> Vec<String> {
    syntax::parse(text).map(|document| document.images).unwrap_or_default()
}
