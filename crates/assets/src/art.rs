//! The embedded sprites and font, as SVG text. `build.rs` packs them, and first use unpacks them.

use std::io;
use std::sync::LazyLock;

use flate2::bufread::DeflateDecoder;

/// Every file under `assets/sprites`: its path there without the extension, and its text.
pub static SPRITES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let sprites = unpack(include_bytes!(concat!(env!("OUT_DIR"), "/sprites")));
    sprites.split('\0').filter_map(|sprite| sprite.split_once('\n')).collect()
});

/// The Latin letters of Vollkorn Medium, as an SVG font.
pub static FONT: LazyLock<&str> =
    LazyLock::new(|| unpack(include_bytes!(concat!(env!("OUT_DIR"), "/font"))));

/// The program's own picture, for its window.
pub static ICON: &str = include_str!("../../../assets/icon.svg");

fn unpack(packed: &[u8]) -> &'static str {
    io::read_to_string(DeflateDecoder::new(packed)).expect("build.rs packed it").leak()
}
