//! Tells mazes from the files that come with them.

use super::{text, tiled};

/// What Tiled keeps beside a map, and other files that are plainly not mazes.
const ENDINGS: [&str; 8] =
    [".tsx", ".tsj", ".tx", ".tj", ".svg", ".schema.json", ".tiled-project", ".tiled-session"];
/// The files in which Tiled may name an image.
const TILED_ENDINGS: [&str; 6] = [".tmx", ".tmj", ".tsx", ".tsj", ".xml", ".json"];

/// Whether a file's name marks it as a tileset, a template or the like, and so not a maze.
///
/// The name of a PNG cannot tell: see [`tileset_images`].
pub fn is_companion(file: &str) -> bool {
    has_ending(file, &ENDINGS)
}

/// Those of these files that a Tiled map or tileset among them names as its image.
pub fn tileset_images<'a>(
    files: &[&'a str],
    fetch: impl Fn(&str) -> Option<Vec<u8>>,
) -> Vec<&'a str> {
    let mut pictures = files.to_vec();
    pictures.retain(|file| has_ending(file, &[".png"]));
    if !pictures.is_empty() {
        let named: Vec<String> = (files.iter().filter(|file| has_ending(file, &TILED_ENDINGS)))
            .filter_map(|file| fetch(file))
            .flat_map(|bytes| tiled::images_in(&text::decode(&bytes)))
            .map(|path| path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase())
            .collect();
        pictures.retain(|file| named.contains(&file.to_lowercase()));
    }
    pictures
}

fn has_ending(file: &str, endings: &[&str]) -> bool {
    let file = file.to_lowercase();
    endings.iter().any(|ending| file.ends_with(ending))
}
