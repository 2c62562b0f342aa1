//! What every version has round its contents: a signature, the version, a length and a CRC-32. The
//! contents are deflated.

use miniz_oxide::inflate::{self, TINFLStatus};
use skiffwick_core::limits::MAX_REPLAY_BYTES;

pub const LATEST_VERSION: u32 = 4;
pub const SIGNATURE: &[u8; 16] = b"Skiffwick replay";
const COMPRESSION_LEVEL: u8 = 6;

/// Why bytes could not be read as a replay, or a replay written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    NotAReplay,
    Newer(u32),
    CutOff { missing: usize },
    Altered,
    TooLarge,
    TooLong,
    Malformed,
}

/// Wraps contents as a replay file.
pub fn seal(version: u32, contents: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(contents, COMPRESSION_LEVEL);
    let numbers = [version, packed.len() as u32, crc32fast::hash(&packed)].map(u32::to_le_bytes);
    [SIGNATURE, numbers.as_flattened(), &packed].concat()
}

/// The version and the contents of a replay file that is whole and unaltered.
pub fn unseal(bytes: &[u8]) -> Result<(u32, Vec<u8>), ReplayError> {
    const HEADER_BYTES: usize = SIGNATURE.len() + 3 * size_of::<u32>();
    if bytes.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    if !bytes.starts_with(&SIGNATURE[..bytes.len().min(SIGNATURE.len())]) {
        return Err(ReplayError::NotAReplay);
    }
    let Some((header, packed)) = bytes.split_at_checked(HEADER_BYTES) else {
        return Err(ReplayError::CutOff { missing: HEADER_BYTES - bytes.len() });
    };
    let numbers = header[SIGNATURE.len()..].as_chunks().0;
    let [version, length, crc] = std::array::from_fn(|place| u32::from_le_bytes(numbers[place]));
    if version > LATEST_VERSION {
        return Err(ReplayError::Newer(version));
    }
    let is_whole = crc32fast::hash(packed) == crc;
    if !is_whole && packed.len() < length as usize {
        return Err(ReplayError::CutOff { missing: length as usize - packed.len() });
    }
    if !is_whole || version == 0 || packed.len() != length as usize {
        return Err(ReplayError::Altered);
    }
    match inflate::decompress_to_vec_with_limit(packed, MAX_REPLAY_BYTES) {
        Ok(contents) => Ok((version, contents)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ReplayError::TooLarge),
        Err(_) => Err(ReplayError::Malformed),
    }
}
