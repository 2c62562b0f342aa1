//! The embedded font, and the sprites as SVG text. `build.rs` packs those, and first use unpacks them.

use std::io;
use std::sync::LazyLock;

use flate2::bufread::DeflateDecoder;

/// Every file under `assets/sprites`: its path there without the extension, and its text.
pub static SPRITES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let sprites = unpack(include_bytes!(concat!(env!("OUT_DIR"), "/sprites")));
    sprites.split('\0').filter_map(|sprite| sprite.split_once('\n')).collect()
});

/// Vollkorn Medium, which has Latin, Greek and Cyrillic letters.
pub static FONT: &[u8] = include_bytes!("../../../assets/fonts/Vollkorn-Medium.ttf");

/// The program's own picture, for its window.
pub static ICON: &str = include_str!("../../../assets/icon.svg");

fn unpack(packed: &[u8]) -> &'static str {
    io::read_to_string(DeflateDecoder::new(packed)).expect("build.rs packed it").leak()
}
