//! Reads a district from any maze format, and writes one as native JSON or as text.
//!
//! Each format's reader makes a `ParsedMaze` of what the file says. Then one path completes and
//! checks it, so that every format gets the same defaults and the same messages.

mod bits;
mod companions;
mod diagnostic;
mod edges;
mod foreign;
mod format;
mod grid;
mod json;
mod legend;
mod mirror;
mod movingai;
mod native;
mod other_kinds;
mod parsed;
mod read;
mod reading;
mod siblings;
#[cfg(test)]
mod tests;
mod text;
mod thin;
mod tiled;
mod version;
mod write;

pub use companions::{is_companion, tileset_images};
use diagnostic::ParseError;
pub use diagnostic::{Diagnostic, Place, ReadError};
pub use legend::{Legend, MarkMeaning};
use parsed::ParsedMaze;
pub use read::{read, read_unfinished, read_with_legend, starter};
pub use reading::Reading;
pub use siblings::{Siblings, no_siblings};
pub use write::{to_json, to_text};
