//! The encodings of a tile layer. Each stops at one tile more than `count`, however much follows.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use skiffwick_core::limits::MAX_MAZE_BYTES;
use skiffwick_formats::storage::{describe, failure};
use skiffwick_text::text;

use crate::mazes::ParseError;
use crate::mazes::text::offset_in;

/// Numbers between commas. `data` is a slice of the file's `text`.
pub fn csv(text: &str, data: &str, count: usize) -> Result<Vec<u32>, ParseError> {
    let numbers = data.trim().split_terminator(',').map(str::trim).take(count + 1);
    let refuse = |number| ParseError::at(offset_in(text, number), text!("tiled-bad-tile-number"));
    numbers.map(|number| number.parse().map_err(|_| refuse(number))).collect()
}

/// Little-endian numbers, perhaps compressed, in base64.
pub fn base64(
    at: usize,
    data: &str,
    compression: &str,
    count: usize,
) -> Result<Vec<u32>, ParseError> {
    let bytes = unpack(data, compression, (count + 1) * size_of::<u32>()).map_err(|error| {
        ParseError::at(at, text!("tiled-cannot-unpack", cause = describe(&error)))
    })?;
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}

fn unpack(data: &str, compression: &str, limit: usize) -> io::Result<Vec<u8>> {
    let letters: Vec<u8> = data.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = &BASE64_STANDARD.decode(letters).map_err(io::Error::other)?[..];
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, MAX_MAZE_BYTES as u64)
                .map_err(io::Error::other)?,
        ),
        _ => return Err(failure(text!("tiled-unknown-compression", name = compression))),
    };
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
