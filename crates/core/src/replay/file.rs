//! A replay as bytes: a signature, a version, a length and a CRC-32, then the deflated contents.

use miniz_oxide::inflate::{self, TINFLStatus};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Replay, ReplayLabel, Rules, StageRecord};
use crate::limits::{MAX_REPLAY_BYTES, MAX_REPLAY_STAGES, MAX_REPLAY_TICKS};

const SIGNATURE: &[u8; 16] = b"Skiffwick replay";
const FORMAT_VERSION: u32 = 1;
const COMPRESSION_LEVEL: u8 = 6;
/// The label and the rules come first, and within this many bytes.
const MAX_PREAMBLE_BYTES: usize = 8 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Skiffwick replay")]
    NotAReplay,
    #[error(
        "the replay is in format {0}, from a newer Skiffwick; this one reads format {FORMAT_VERSION}"
    )]
    Newer(u32),
    #[error("the replay is cut off: at least {missing} bytes are missing")]
    CutOff { missing: usize },
    #[error("the replay has been altered or damaged: its checksum does not match")]
    Altered,
    #[error("the replay is over the limit of {} MiB", MAX_REPLAY_BYTES >> 20)]
    TooLarge,
    #[error("the replay is over the limit of 24 hours or {MAX_REPLAY_STAGES} stages of play")]
    TooLong,
    #[error("the replay's contents make no sense")]
    Malformed,
}

impl Replay {
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let contents =
            self.legs.iter().fold(append(Vec::new(), &(&self.label, &self.rules)), append);
        if contents.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(seal(&contents))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let contents = unseal(bytes)?;
        let preamble = &contents[..contents.len().min(MAX_PREAMBLE_BYTES)];
        let ((label, rules), after): ((ReplayLabel, Rules), _) = take(preamble)?;
        let mut rest = &contents[preamble.len() - after.len()..];

        let (mut legs, mut ticks) = (Vec::new(), 0);
        while !rest.is_empty() || legs.is_empty() {
            let leg: StageRecord;
            (leg, rest) = take(rest)?;
            ticks += leg.commands.ticks();
            if ticks > MAX_REPLAY_TICKS.into() || legs.len() == MAX_REPLAY_STAGES {
                return Err(ReplayError::TooLong);
            }
            if !leg.is_sound() {
                return Err(ReplayError::Malformed);
            }
            legs.push(leg);
        }
        Ok(Self { label, rules, legs })
    }
}

/// Wraps contents as a replay file.
pub fn seal(contents: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(contents, COMPRESSION_LEVEL);
    let numbers =
        [FORMAT_VERSION, packed.len() as u32, crc32fast::hash(&packed)].map(u32::to_le_bytes);
    [SIGNATURE, numbers.as_flattened(), &packed].concat()
}

/// The contents of a replay file that is whole and unaltered.
pub fn unseal(bytes: &[u8]) -> Result<Vec<u8>, ReplayError> {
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
    if version > FORMAT_VERSION {
        return Err(ReplayError::Newer(version));
    }
    let is_whole = crc32fast::hash(packed) == crc;
    if !is_whole && packed.len() < length as usize {
        return Err(ReplayError::CutOff { missing: length as usize - packed.len() });
    }
    if !is_whole || version != FORMAT_VERSION || packed.len() != length as usize {
        return Err(ReplayError::Altered);
    }
    inflate::decompress_to_vec_with_limit(packed, MAX_REPLAY_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Malformed,
        }
    })
}

pub(super) fn append(bytes: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("plain data always fits a growing buffer")
}

fn take<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), ReplayError> {
    postcard::take_from_bytes(bytes).map_err(|_| ReplayError::Malformed)
}
