//! Maps from the Tiled editor.
//!
//! `tmx` and `tmj` read the two syntaxes into one `Document`. The `Palette` says what its tiles
//! and objects mean, `strokes` where they lie, and `paint` lays them on a maze.

mod blanks;
mod document;
mod layer_data;
mod library;
mod paint;
mod palette;
mod read;
mod strokes;
mod syntax;
mod tmj;
mod tmx;

pub(super) use read::{images_in, read};
