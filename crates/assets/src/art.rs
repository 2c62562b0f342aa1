//! The embedded sprites and font, as SVG text.

/// Every file under `assets/sprites`: its path there without the extension, and its text.
pub static SPRITES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// The Latin letters of Vollkorn Medium, as an SVG font.
pub static FONT: &str = include_str!("../../../assets/fonts/vollkorn.svg");

/// The program's own picture, for its window.
pub static ICON: &str = include_str!("../../../assets/icon.svg");
