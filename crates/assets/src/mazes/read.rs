//! From the bytes of a file to a district.

use std::io;

use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_MAZE_BYTES;

use super::foreign::picture;
use super::{Legend, ReadError, Reading, Siblings, format, native, no_siblings, other_kinds, text};

/// Reads, completes and checks a maze. Its contents decide the format; `file` is only a label.
pub fn read(file: &str, bytes: &[u8], siblings: Siblings) -> Result<Reading, ReadError> {
    read_with_legend(file, bytes, siblings, &Legend::default())
}

/// As [`read`], with the meaning of some marks given. The rest are guessed.
pub fn read_with_legend(
    file: &str,
    bytes: &[u8],
    siblings: Siblings,
    legend: &Legend,
) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_MAZE_BYTES {
        return Err(ReadError::unreadable(file, &io::ErrorKind::FileTooLarge.into()));
    }
    other_kinds::refuse(bytes).map_err(|error| error.into_error(file, ""))?;
    let is_picture = bytes.starts_with(picture::SIGNATURE);
    let text = if is_picture { "".into() } else { text::decode(bytes) };
    let parsed = if is_picture {
        picture::read(bytes, legend)
    } else {
        format::parse(&text, siblings, legend)
    };
    let mut parsed = parsed.map_err(|error| error.into_error(file, &text))?;
    parsed.warn_of_unused(legend);
    Ok(parsed.finish(file, &text))
}

/// Reads native JSON just as it stands, with nothing supplied or checked: for work in progress.
pub fn read_unfinished(file: &str, json: &str) -> Result<District, ReadError> {
    native::read(json).map(|parsed| parsed.district).map_err(|error| error.into_error(file, json))
}

/// The plain ring of canal that the workshop begins with.
pub fn starter() -> District {
    let json = include_bytes!("../../../../mazes/workshop-starter.json");
    read("workshop-starter.json", json, &no_siblings).expect("the starter is valid").district
}
